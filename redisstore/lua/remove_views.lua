-- Removes the views of some items.
--
-- KEYS, ARGV: as in lib/history.lua, then each item and the score that its view
-- must still have ('' for any)
-- Returns how many were removed.

trim() -- or a view hidden by the capacity would take a removed one's place
local items = {}
for i = 4, #ARGV, 2 do
  local item, score = ARGV[i], tonumber(ARGV[i + 1])
  if not score or score == readScore(redis.call('ZSCORE', views, item) or '-1') then items[#items + 1] = item end
end
local count = drop(items)
finish(clock())
return count
