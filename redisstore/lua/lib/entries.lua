-- Changing standings. Redis does not roll a failed script back, and stops
-- applying maxmemory after a script's first write: check first, then add, then remove.

-- CACHED_ROWS is cachedRows in top.go.
local CACHED_ROWS = 100

local function sixBytes(n)
  local high, low = math.floor(n / 0x1000000), n % 0x1000000
  return string.char(
    math.floor(high / 0x10000), math.floor(high / 0x100) % 0x100, high % 0x100,
    math.floor(low / 0x10000), math.floor(low / 0x100) % 0x100, low % 0x100)
end

-- newStamp orders equal scores: by time, then by the leaderboard's sequence.
local function newStamp(reachedAt, sequence)
  return sixBytes(reachedAt) .. sixBytes(sequence)
end

local function reachedAtOf(member)
  local time = 0
  for i = 1, 6 do time = time * 0x100 + string.byte(member, i) end
  return time
end

-- entryOf returns a user's {member, score as text, index}, or false.
local function entryOf(s, user)
  local member = memberOf(s, user)
  return member and {
    member = member,
    score = redis.call('ZSCORE', s.entries, member),
    index = redis.call('ZRANK', s.entries, member),
  }
end

local function unlist(s, entry)
  redis.call('ZREM', s.entries, entry.member)
  if s.ties == 'DENSE' and redis.call('ZCOUNT', s.entries, entry.score, entry.score) == 0 then
    redis.call('ZREMRANGEBYSCORE', s.scores, entry.score, entry.score)
  end
end

-- put stores a user's entry in place of `old`, which must have another stamp.
local function put(s, user, score, stamp, metadata, old)
  redis.call('ZADD', s.entries, score, stamp .. user)
  redis.call('HSET', s.stamps, user, stamp)
  if s.ties == 'DENSE' then redis.call('ZADD', s.scores, score, exact(score)) end
  if metadata then
    redis.call('HSET', s.metadata, user, metadata)
  elseif old then
    redis.call('HDEL', s.metadata, user)
  end
  if old then unlist(s, old) end
end

-- touchTop outdates every server's cached top rows. The version holds the time
-- because a failover can turn the sequence back.
local function touchTop(board, now, sequence)
  redis.call('HSET', board, 'top', exact(now) .. '-' .. exact(sequence))
end
