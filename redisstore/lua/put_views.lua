-- Stores many views with the scores given, and trims the history.
--
-- Views that are `late` follow the rules of record.lua: a pause, a clear mark or
-- a view that is no older keeps one out. Others are stored regardless.
--
-- KEYS, ARGV: as in lib/history.lua, then as named below, then each view's item, score and metadata

local late = ARGV[4] == '1'

if late and redis.call('EXISTS', paused) == 1 then return end
local mark, taken = clearedAt() or 0, false

local function keptOut(item, millis)
  local old = redis.call('ZSCORE', views, item)
  return millis < mark or (old and millisOf(old) >= millis)
end

for i = 5, #ARGV, 3 do
  local item, score, note = ARGV[i], ARGV[i + 1], optional(ARGV[i + 2])
  if not (late and keptOut(item, millisOf(score))) then
    taken = true
    local isNew = redis.call('ZADD', views, score, item) == 1
    if note then
      redis.call('HSET', metadata, item, note)
    elseif not isNew then
      redis.call('HDEL', metadata, item)
    end
  end
end
if taken then
  trim()
  finish(clock())
end
