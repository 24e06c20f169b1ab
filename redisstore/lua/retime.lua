-- Gives a slice of stretches the deadlines of the current settings. The last
-- slice is empty, and gives the leaderboard its own.
--
-- KEYS: board, bans, stretches, then four keys for each stretch
-- ARGV: revision, the leaderboard's expiry, then each stretch's ('' for none)
-- Returns nil if the revision has moved on.

local board, bans, stretches = KEYS[1], KEYS[2], KEYS[3]
local revision, boardExpiry = ARGV[1], tonumber(ARGV[2])

if redis.call('HGET', board, 'revision') ~= revision then return false end
local now = clock()
for i = 1, #ARGV - 2 do
  expireAt({unpack(KEYS, 4 * i, 4 * i + 3)}, tonumber(ARGV[2 + i]), now)
end
if #ARGV == 2 then
  redis.call('HDEL', board, 'updating')
  expireAt({board, bans, stretches}, boardExpiry, now)
end
return 1
