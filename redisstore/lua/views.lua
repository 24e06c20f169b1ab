-- Reads a page of views, newest first.
--
-- KEYS, ARGV: as in lib/history.lua, then as named below; with no cursor the score is '',
-- and from is -1 for the last page
-- Returns {total, the first row's index, {item, score, ...}, {metadata, ...}}.

local first, from, afterScore, afterItem = tonumber(ARGV[4]), tonumber(ARGV[5]), ARGV[6], ARGV[7]

local total = visible()
if from < 0 then from = math.max(0, total - first) end
if afterScore ~= '' then from = redis.call('ZCARD', views) - countBefore(views, afterScore, afterItem) end
local to = math.min(from + first, total)
if to <= from then return {total, math.min(from, total)} end

local rows, notes = redis.call('ZREVRANGE', views, from, to - 1, 'WITHSCORES'), {}
if redis.call('EXISTS', metadata) == 1 then
  local items = {}
  for i = 1, #rows, 2 do items[#items + 1] = rows[i] end
  notes = redis.call('HMGET', metadata, unpack(items))
end
return {total, from, rows, notes}
