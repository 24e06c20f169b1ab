-- Finding a cursor's place in a sorted set. A place is a score and a list of its
-- member's bytes, and need not be occupied.

local exact = include('exact')

local seek = {}

-- compare orders two lists of bytes, as sorted sets do. Lua's "<" on text would
-- follow the locale. The result is below, at or above 0.
function seek.compare(a, b)
  for i = 1, math.min(#a, #b) do
    if a[i] ~= b[i] then return a[i] - b[i] end
  end
  return #a - #b
end

-- Searches in one tie begin with the same members, so each is read once. A script
-- must therefore not change a set between two searches of it.
local seen = {}

local function bytesAt(key, index)
  local at = exact(index)
  local name = at .. ' ' .. key
  seen[name] = seen[name] or {string.byte(redis.call('ZRANGE', key, at, at)[1], 1, -1)}
  return seen[name]
end

-- countBefore returns how many members sort before a place, or with `orAt`, before
-- or at it. It bisects the members with an equal score, however many there are.
function seek.countBefore(key, place, orAt)
  local score = exact(place.score)
  local low = redis.call('ZCOUNT', key, '-inf', '(' .. score)
  local high = low + redis.call('ZCOUNT', key, score, score)
  while low < high do
    local middle = math.floor((low + high) / 2)
    local order = seek.compare(bytesAt(key, middle), place.member)
    if order < 0 or (orAt and order == 0) then
      low = middle + 1
    else
      high = middle
    end
  end
  return low
end

return seek
