-- A sum that stays exact whatever is added to it and taken out again. In one double, a cheat's huge score
-- would swallow the decimals of their team's others, and hiding the cheat would not bring those back.
-- A total is a whole number of `billions`, and `millionths` from 0 up to a billion's worth.

local total = {ZERO = {billions = 0, millionths = 0}}

local MILLION, BILLION = 10 ^ 6, 10 ^ 9
local CARRY = MILLION * BILLION
-- Up to this many billions, a double holds a total's millionths exactly.
local SMALL = 8

-- plus returns a total with a number added. Adding its negative undoes that.
function total.plus(t, number)
  local sign, size = number < 0 and -1 or 1, math.abs(number)
  local rest = math.fmod(size, BILLION)
  local billions = t.billions + sign * (size - rest) / BILLION
  local millionths = t.millionths + sign * math.floor(rest * MILLION + 0.5)
  local carry = millionths >= CARRY and 1 or millionths < 0 and -1 or 0
  return {billions = billions + carry, millionths = millionths - carry * CARRY}
end

-- nearest returns a total as one number.
function total.nearest(t)
  if math.abs(t.billions) <= SMALL then return (t.billions * CARRY + t.millionths) / MILLION end
  return t.billions * BILLION + t.millionths / MILLION
end

return total
