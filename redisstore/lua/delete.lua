-- Hides a leaderboard at once, and removes a slice of its stretches. Its own keys
-- go with the last slice, so that a repeat finds whatever is left.
--
-- KEYS: board, bans, stretches, then four keys for each stretch
-- ARGV: generation, then each stretch's name
-- Returns 1 once nothing is left.

local board, bans, stretches = KEYS[1], KEYS[2], KEYS[3]

if redis.call('HGET', board, 'generation') ~= ARGV[1] then return 1 end
if redis.call('HDEL', board, 'revision') == 1 then redis.pcall('PUBLISH', board, '') end
if #ARGV > 1 then
  redis.call('UNLINK', unpack(KEYS, 4))
  redis.call('ZREM', stretches, unpack(ARGV, 2))
end
if redis.call('EXISTS', stretches) == 1 then return 0 end
redis.call('UNLINK', board, bans)
return 1
