-- Replaces a leaderboard's settings. Until retime.lua has visited every stretch,
-- the leaderboard's own keys do not expire, so that no standings are orphaned.
--
-- KEYS: board, bans, stretches
-- ARGV: as named below; `checkedUntil` is when the caller's checks stop holding
-- Returns nil if the revision or the time has moved on.

local board = KEYS[1]
local revision, checkedUntil, newRevision, settings = ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4]

if redis.call('HGET', board, 'revision') ~= revision or clock() >= checkedUntil then return false end
redis.call('HSET', board, 'revision', newRevision, 'settings', settings, 'updating', 1)
expireAt(KEYS, false)
redis.pcall('PUBLISH', board, '')
return 1
