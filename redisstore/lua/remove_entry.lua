-- Removes a user's entries from a slice of stretches.
--
-- KEYS: board, then four keys for each stretch
-- ARGV: as named below
-- Returns how many there were, or nil if the revision has moved on.

local board = KEYS[1]
local revision, ties, user = ARGV[1], ARGV[2], ARGV[3]

if redis.call('HGET', board, 'revision') ~= revision then return false end
local found = {}
for i = 2, #KEYS, 4 do
  local s = standingsAt(i, ties)
  local entry = entryOf(s, user)
  if entry then found[#found + 1] = {s = s, entry = entry} end
end
-- Removing first is deliberate: it frees memory, so it must work in a full Redis.
for _, each in ipairs(found) do
  unlist(each.s, each.entry)
  redis.call('HDEL', each.s.stamps, user)
  redis.call('HDEL', each.s.metadata, user)
end
if #found > 0 then
  touchTop(board, clock(), redis.call('HINCRBY', board, 'sequence', 1))
  redis.pcall('PUBLISH', board, '')
end
return #found
