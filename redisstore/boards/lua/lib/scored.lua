-- The layout of a ranking whose results are one number: that is the sorted set's
-- score, and a member is a stamp and a user id. lib/standings.lua says what a layout does.

local common = include('common')

local scored = {}

-- A score is passed around as text, which is exact.
local function scoreOf(result)
  result.score = result.score or common.exact(result.value)
  return result.score
end

function scored.leadOf(entry)
  return entry.stamp
end

function scored.memberOf(_, entry)
  return entry.stamp .. entry.user, scoreOf(entry)
end

function scored.userOf(_, text)
  return include('member').user(text)
end

function scored.resultOf(_, _, score)
  return {score = score}
end

function scored.entryOf(_, user, lead, score)
  return {user = user, stamp = lead, score = score, value = common.readScore(score)}
end

function scored.countBetter(_, key, result, orEqual)
  return redis.call('ZCOUNT', key, '-inf', (orEqual and '' or '(') .. scoreOf(result))
end

function scored.countBefore(r, place, orAt)
  return include('seek').countBefore(r.entries, place, orAt)
end

function scored.lastStampWith(r, result)
  local score = scoreOf(result)
  return redis.call('ZREVRANGEBYSCORE', r.entries, score, score, 'LIMIT', '0', '1')[1]
end

function scored.add(r, entry)
  local stored, score = entry.stamp .. entry.user, scoreOf(entry)
  redis.call('ZADD', r.entries, score, stored)
  if r.ties == 'DENSE' then redis.call('ZADD', r.scores, score, score) end
  return stored, score
end

function scored.remove(r, entry)
  local score = scoreOf(entry)
  redis.call('ZREM', r.entries, entry.stamp .. entry.user)
  if r.ties == 'DENSE' and redis.call('ZCOUNT', r.entries, score, score) == 0 then
    redis.call('ZREMRANGEBYSCORE', r.scores, score, score)
  end
end

return scored
