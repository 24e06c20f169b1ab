-- Ends an export's lease on the trail of merges. The trail goes with the last one. See trail.go.

local common = include('common')
local verdict = include('verdict')

redis.call('ZREM', args.key, args.export)
if redis.call('ZCOUNT', args.key, '-inf', common.exact(-common.clock())) == 0 then redis.call('UNLINK', args.key) end
return verdict.ok()
