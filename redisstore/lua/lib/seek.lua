-- Finding a cursor's place in a sorted set. A place is a score and a list of its
-- member's bytes, and need not be occupied.

local common = include('common')

local seek = {}

-- compare orders a member against a list of bytes, as sorted sets do. Lua's "<"
-- would follow the locale. The result is below, at or above 0.
function seek.compare(text, bytes)
  for i = 1, math.min(#text, #bytes) do
    local difference = string.byte(text, i) - bytes[i]
    if difference ~= 0 then return difference end
  end
  return #text - #bytes
end

-- countBefore returns how many members sort before a place, or with `orAt`, before
-- or at it. It bisects the members with an equal score, however many there are.
function seek.countBefore(key, place, orAt)
  local score = common.exact(place.score)
  local low = redis.call('ZCOUNT', key, '-inf', '(' .. score)
  local high = low + redis.call('ZCOUNT', key, score, score)
  while low < high do
    local middle = math.floor((low + high) / 2)
    local order = seek.compare(redis.call('ZRANGE', key, middle, middle)[1], place.member)
    if order < 0 or (orAt and order == 0) then
      low = middle + 1
    else
      high = middle
    end
  end
  return low
end

return seek
