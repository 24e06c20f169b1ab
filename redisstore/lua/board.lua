-- Reads a leaderboard and the clock.
--
-- KEYS: board
-- ARGV: the revision whose settings the caller already has, or ''
-- Returns nil, or {now, generation, revision, settings}. The revision is nil
-- while a deletion is unfinished, and the settings if the caller has them.

local board = redis.call('HMGET', KEYS[1], 'generation', 'revision')
if not board[1] then return false end
return {clock(), board[1], board[2], board[2] ~= ARGV[1] and redis.call('HGET', KEYS[1], 'settings')}
