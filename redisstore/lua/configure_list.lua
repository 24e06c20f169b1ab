-- Stores a history list's settings.
--
-- KEYS: lists
-- ARGV: as named below
-- Returns nil if there is no room for another list.

local lists = KEYS[1]
local id, settings, defaultId, most = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])

-- The default list exists whether or not it is stored.
local count = redis.call('HLEN', lists) + 1 - redis.call('HEXISTS', lists, defaultId)
if count >= most and id ~= defaultId and redis.call('HEXISTS', lists, id) == 0 then return false end
redis.call('HSET', lists, id, settings)
redis.pcall('PUBLISH', lists, '')
return 1
