-- Leases the jobs that are due. With none, it writes nothing. See lease.go.

local queue = include('queue')
local verdict = include('verdict')

local q, now = args.queue, queue.clock()
local isNew = redis.call('EXISTS', q.opened) == 0
if isNew then redis.call('SET', q.opened, queue.text(now)) end

local jobs, nextIn, isEmpty = {}, false, true
local leaseEnds = now + args.lease

local function lease(key, name)
  redis.call('ZREM', key, name) -- a script that removes first may write to a full Redis
  redis.call('ZADD', key, queue.text(leaseEnds), name)
  local failures = 0
  if key == q.retries then failures = redis.call('HGET', q.failures, name) or 1 end
  local addedAt = queue.number(redis.call('ZSCORE', q.added, name)) or now
  jobs[#jobs + 1] = {name, failures, now - addedAt, leaseEnds}
end

for i, key in ipairs({q.due, q.retries}) do
  local room = args.room[i]
  local first = redis.call('ZRANGE', key, '0', queue.text(math.max(room - 1, 0)), 'WITHSCORES')
  isEmpty = isEmpty and #first == 0
  for n = 1, math.min(room, #first / 2) do
    local wait = queue.number(first[2 * n]) - now
    if wait > 0 then
      nextIn = math.min(nextIn or wait, wait)
      break
    end
    lease(key, first[2 * n - 1])
  end
end

if isEmpty then return verdict.ok(jobs, nextIn, isNew, 0, 0) end
local oldest = queue.number(redis.call('ZRANGE', q.added, '0', '0', 'WITHSCORES')[2] or false) or now
return verdict.ok(jobs, nextIn, isNew, redis.call('ZCARD', q.added), now - oldest)
