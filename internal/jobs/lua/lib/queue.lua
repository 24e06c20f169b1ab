-- A queue of jobs. `q` is a keys.Queue, and times are Unix milliseconds.
--
-- A script can include only the helpers beside it, so clock, text and number repeat redisstore's common.lua.

local queue = {}

function queue.clock()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- text writes a time in full, which Redis would not.
function queue.text(time)
  return string.format('%.0f', time)
end

-- number reads a score, or keeps false as it is. The embedded store's tonumber takes an exponent only after a decimal point.
function queue.number(score)
  return score and (tonumber(score) or tonumber((string.gsub(score, 'e', '.0e'))))
end

-- dueAt returns when a job is due or its lease ends, or false if there is no such job.
function queue.dueAt(q, name)
  return queue.number(redis.call('ZSCORE', q.due, name) or redis.call('ZSCORE', q.retries, name))
end

-- put makes a job due at a time, with no failures. It removes first, which lets a script write to a full Redis.
function queue.put(q, name, at, now)
  redis.call('ZREM', q.retries, name)
  redis.call('HDEL', q.failures, name)
  redis.call('ZADD', q.due, queue.text(at), name)
  redis.call('ZADD', q.added, 'NX', queue.text(now), name)
end

return queue
