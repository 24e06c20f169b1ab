-- Ends an export's lease on the trail of merges. The trail goes with the last one.
-- In: leaseArgs (export_trail.go).

local exact = include('exact')
local readClock = include('readClock')
local verdict = include('verdict')

redis.call('ZREM', args.key, args.export)
if redis.call('ZCOUNT', args.key, '-inf', exact(-readClock())) == 0 then redis.call('UNLINK', args.key) end
return verdict.ok()
