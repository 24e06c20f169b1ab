-- Finding a cursor's place in a sorted set.

-- sortsBefore compares bytes, as sorted sets do. Lua's "<" follows the locale.
local function sortsBefore(a, b)
  for i = 1, math.min(#a, #b) do
    local x, y = string.byte(a, i), string.byte(b, i)
    if x ~= y then return x < y end
  end
  return #a < #b
end

-- countBefore returns how many members sort before a place, which need not be
-- occupied. It bisects the members with an equal score, however many there are.
local function countBefore(key, score, member)
  local low = redis.call('ZCOUNT', key, '-inf', '(' .. score)
  local high = low + redis.call('ZCOUNT', key, score, score)
  while low < high do
    local middle = math.floor((low + high) / 2)
    if sortsBefore(redis.call('ZRANGE', key, middle, middle)[1], member) then
      low = middle + 1
    else
      high = middle
    end
  end
  return low
end
