-- A queue of jobs. `q` is a keys.Queue, and times are Unix milliseconds.

local exact = include('exact')

local queue = {}

-- dueAt returns when a job is due or its lease ends, or false if there is no such job.
function queue.dueAt(q, name)
  local score = redis.call('ZSCORE', q.due, name) or redis.call('ZSCORE', q.retries, name)
  return score and tonumber(score)
end

-- schedule makes a job due at a time, with no failures. It removes first, which lets a script write to a full Redis.
function queue.schedule(q, name, at, now)
  redis.call('ZREM', q.retries, name)
  redis.call('HDEL', q.failures, name)
  redis.call('ZADD', q.due, exact(at), name)
  redis.call('ZADD', q.added, 'NX', exact(now), name)
end

return queue
