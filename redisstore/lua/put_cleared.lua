-- Restores the time of a history's last clearing, unless it was cleared since.
--
-- KEYS, ARGV: as in lib/history.lua, then the time

local mark = ARGV[4]

if tonumber(mark) <= (clearedAt() or 0) then return end
redis.call('SET', cleared, mark)
finish(clock())
