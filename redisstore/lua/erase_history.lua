-- Removes every key of one history.
--
-- KEYS: the four of keys.Space.History
-- ARGV: the user's channel

if redis.call('UNLINK', unpack(KEYS)) > 0 then redis.pcall('PUBLISH', ARGV[1], '') end
