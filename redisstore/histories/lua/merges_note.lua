-- Notes a merge for the exports that are running, if there are any. See trail.go.

local common = include('common')
local merges = include('merges')
local verdict = include('verdict')

if redis.call('EXISTS', args.key) == 1 then
  redis.call('ZADD', args.key, common.exact(merges.last(args.key) + 1), args.merge)
end
return verdict.ok()
