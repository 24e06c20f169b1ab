-- Raises the layout's version, and never lowers it. See format.go.

local verdict = include('verdict')

if (tonumber(redis.call('GET', args.key) or '0') or 0) < args.version then redis.call('SET', args.key, args.version) end
return verdict.ok()
