-- Reads what is stored for some users, without their ranks.
--
-- KEYS, ARGV: as in lib/read.lua, then user ids
-- Returns {member, score, metadata} for each user who has an entry.

local rows = {}
for i = 3, #ARGV do
  local member = memberOf(s, ARGV[i])
  if member then
    rows[#rows + 1] = {member, redis.call('ZSCORE', s.entries, member), redis.call('HGET', s.metadata, ARGV[i])}
  end
end
return rows
