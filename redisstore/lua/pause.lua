-- Pauses or resumes a user's histories.
--
-- KEYS: paused
-- ARGV: '1' to pause, the user's channel

if ARGV[1] == '1' then redis.call('SET', KEYS[1], 1) else redis.call('DEL', KEYS[1]) end
redis.pcall('PUBLISH', ARGV[2], '')
