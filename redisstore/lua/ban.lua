-- Bans a user from a leaderboard, or lifts the ban.
--
-- KEYS: board, bans
-- ARGV: as named below; the expiry is '' for none
-- Returns nil if the revision has moved on.

local board, bans = KEYS[1], KEYS[2]
local revision, user, banned, expiry = ARGV[1], ARGV[2], ARGV[3] == '1', tonumber(ARGV[4])

if redis.call('HGET', board, 'revision') ~= revision then return false end
redis.call(banned and 'SADD' or 'SREM', bans, user)
expireAt({bans}, expiry, clock())
return 1
