-- The start of every script on a history. A view's member is the item id, and
-- its score is Unix milliseconds * 1000 plus a counter of arrival.
--
-- KEYS: the four of keys.Space.History
-- ARGV: capacity, retention in milliseconds ('' for none), channel, then the script's own

local views, metadata, cleared, paused = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local capacity, retention, channel = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]

local function millisOf(score)
  return math.floor(readScore(score) / 1000)
end

-- visible counts the newest views that the list's settings allow. More are
-- stored if time has passed, or the settings have changed, since the last write.
local function visible()
  if not retention then return math.min(capacity, redis.call('ZCARD', views)) end
  return math.min(capacity, redis.call('ZCOUNT', views, (clock() - retention + 1) * 1000, '+inf'))
end

-- drop removes items with their metadata, and returns how many had a view.
local function drop(items)
  local count = 0
  for i = 1, #items, 1000 do -- unpack has a limit
    local last = math.min(i + 999, #items)
    count = count + redis.call('ZREM', views, unpack(items, i, last))
    redis.call('HDEL', metadata, unpack(items, i, last))
  end
  return count
end

local function trim()
  local excess = redis.call('ZCARD', views) - visible()
  if excess > 0 then drop(redis.call('ZRANGE', views, 0, excess - 1)) end
end

local function newestMillis()
  local score = redis.call('ZREVRANGE', views, 0, 0, 'WITHSCORES')[2]
  return score and millisOf(score)
end

-- clearedAt returns the time before which late views are ignored, or false.
local function clearedAt()
  local mark = redis.call('GET', cleared)
  return mark and tonumber(mark)
end

-- finish ends a write, and subscribers hear. The history expires with its newest
-- view, and the mark of a clearing once all that it bars is too old anyway.
local function finish(now)
  local newest, mark = retention and newestMillis(), clearedAt()
  expireAt({views, metadata}, newest and newest + retention, now)
  if mark then expireAt({cleared}, retention and mark + retention, now) end
  redis.pcall('PUBLISH', channel, '')
end
