-- Begins or renews an export's lease on the trail of merges, and returns the number
-- of the latest. A lease that has lapsed is gone, since merges may have gone unnoted. See trail.go.

local common = include('common')
local merges = include('merges')
local verdict = include('verdict')

local now = common.clock()
local held = redis.call('ZREM', args.key, args.export) == 1 -- a script that removes first may write to a full Redis
if args.renew and not held then return verdict.gone() end
redis.call('ZADD', args.key, common.exact(-(now + args.leaseMillis)), args.export)
common.expireAt({args.key}, now + args.leaseMillis, now)
return verdict.ok(merges.last(args.key))
