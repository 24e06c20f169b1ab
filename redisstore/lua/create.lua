-- Creates a leaderboard, unless its key is taken.
--
-- KEYS: board
-- ARGV: as named below; the expiry is '' for none
-- Returns {'ok', now}, {'taken'}, or {'expired'} if it would be gone at once.

local board = KEYS[1]
local generation, settings, expiry = ARGV[1], ARGV[2], tonumber(ARGV[3])

local now = clock()
if redis.call('EXISTS', board) == 1 then return {'taken'} end
if expiry and expiry <= now then return {'expired'} end
redis.call('HSET', board, 'generation', generation, 'revision', generation, 'settings', settings)
expireAt({board}, expiry, now)
return {'ok', now}
