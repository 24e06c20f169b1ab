-- Reads a page of rows between two places.
--
-- KEYS, ARGV: as in lib/read.lua, then as named below; an absent place has the score ''
-- Returns {total, run}.

local size, offset, backward = tonumber(ARGV[3]), tonumber(ARGV[4]), ARGV[5] == '1'
local afterScore, afterMember, beforeScore, beforeMember = ARGV[6], ARGV[7], ARGV[8], ARGV[9]

local total = redis.call('ZCARD', s.entries)
local from, to = math.min(offset, total), total
if afterScore ~= '' then from = countBefore(s.entries, afterScore, afterMember .. '\0') end
if beforeScore ~= '' then to = countBefore(s.entries, beforeScore, beforeMember) end
if backward then from = math.max(from, to - size) end
return {total, run(s, from, math.min(size, to - from))}
