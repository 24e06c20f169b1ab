-- Begins or renews an export's lease on the trail of merges, and returns the number
-- of the latest. A lease that has lapsed is gone, since merges may have gone unnoted.
-- In: followMergesArgs (export_trail.go). Out: the number of the latest merge.

local exact = include('exact')
local expireAt = include('expireAt')
local lastMerge = include('lastMerge')
local readClock = include('readClock')
local verdict = include('verdict')

local now = readClock()
local held = redis.call('ZREM', args.key, args.export) == 1 -- a script that removes first may write to a full Redis
if args.renew and not held then return verdict.gone() end
redis.call('ZADD', args.key, exact(-(now + args.leaseMillis)), args.export)
expireAt({args.key}, now + args.leaseMillis, now)
return verdict.ok(lastMerge(args.key))
