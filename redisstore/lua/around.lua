-- Reads a user's row and its neighbours, sliding near either end to stay full.
--
-- KEYS, ARGV: as in lib/read.lua, then as named below
-- Returns a run.

local user, above, below = ARGV[3], tonumber(ARGV[4]), tonumber(ARGV[5])

local index = indexOf(s, user)
if not index then return {} end
local count = above + 1 + below
return run(s, math.max(0, math.min(index - above, redis.call('ZCARD', s.entries) - count)), count)
