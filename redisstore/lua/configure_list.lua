-- Stores a history list's settings.
--
-- KEYS: lists
-- ARGV: as named below
-- Returns nil if there is no room for another list.

local lists = KEYS[1]
local id, settings, most = ARGV[1], ARGV[2], tonumber(ARGV[3])

if redis.call('HEXISTS', lists, id) == 0 and redis.call('HLEN', lists) >= most then return false end
redis.call('HSET', lists, id, settings)
redis.pcall('PUBLISH', lists, '')
return 1
