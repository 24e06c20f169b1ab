-- Ends a job, or makes it due again, if the caller still holds its lease.
-- In: releaseArgs (lease.go).

local exact = include('exact')
local queue = include('queue')
local readClock = include('readClock')
local verdict = include('verdict')

local q, name, now = args.queue, args.name, readClock()
if queue.dueAt(q, name) ~= args.leasedUntil then return verdict.ok() end

redis.call('ZREM', q.due, name)
if args.retryIn then
  redis.call('ZADD', q.retries, exact(now + args.retryIn), name)
  redis.call('HINCRBY', q.failures, name, '1')
elseif args.again then
  queue.schedule(q, name, args.again, now)
else
  redis.call('ZREM', q.retries, name)
  redis.call('ZREM', q.added, name)
  redis.call('HDEL', q.failures, name)
end
return verdict.ok()
