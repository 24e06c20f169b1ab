-- Reads a whole history at one moment, oldest first.
--
-- KEYS, ARGV: as in lib/history.lua
-- Returns {item, score, metadata} for each view.

local total, rows = visible(), {}
local found = total > 0 and redis.call('ZRANGE', views, -total, -1, 'WITHSCORES') or {}
for i = 1, #found, 2 do
  rows[#rows + 1] = {found[i], found[i + 1], redis.call('HGET', metadata, found[i])}
end
return rows
