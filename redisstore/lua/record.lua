-- Records views in order, and trims the history.
--
-- KEYS, ARGV: as in lib/history.lua, then each view's item, time ('' for now) and metadata
-- Returns the last item's {score, metadata} as now stored, or nil.

if redis.call('EXISTS', paused) == 1 then return false end
local now = clock()

local function record(item, viewedAt, note)
  if not viewedAt or viewedAt > now then
    viewedAt = now
  elseif viewedAt < (clearedAt() or 0) then
    return
  end
  local old = redis.call('ZSCORE', views, item)
  if old and millisOf(old) > viewedAt then return end

  local score = viewedAt * 1000
  local last = redis.call('ZREVRANGEBYSCORE', views, score + 999, score, 'WITHSCORES', 'LIMIT', 0, 1)
  if last[1] then score = math.min(score + 999, readScore(last[2]) + (last[1] == item and 0 or 1)) end
  redis.call('ZADD', views, score, item)
  if note then
    redis.call('HSET', metadata, item, note)
  elseif old then
    redis.call('HDEL', metadata, item)
  end
end

for i = 4, #ARGV, 3 do record(ARGV[i], tonumber(ARGV[i + 1]), optional(ARGV[i + 2])) end
trim()
finish(now)

local item = ARGV[#ARGV - 2]
local score = redis.call('ZSCORE', views, item)
return score and {score, redis.call('HGET', metadata, item)}
