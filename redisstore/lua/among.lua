-- Reads the rows of some users.
--
-- KEYS, ARGV: as in lib/read.lua, then user ids
-- Returns a run of one row for each user who has an entry.

local runs = {}
for i = 3, #ARGV do
  local index = indexOf(s, ARGV[i])
  if index then runs[#runs + 1] = run(s, index, 1) end
end
return runs
