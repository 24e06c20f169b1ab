-- A result is a table of `value`, the score, and on some leaderboards a list of
-- `tiebreakers`. Each number is stored so that lower is better.

local results = {}

local MAX_SCORE = 9007199254740991

-- compare returns a number below 0 if `a` is better, and 0 for a tie, as Entry.TiesWith decides in Go.
function results.compare(a, b)
  if a.value ~= b.value or not a.tiebreakers then return a.value - b.value end
  for i, own in ipairs(a.tiebreakers) do
    if own ~= b.tiebreakers[i] then return own - b.tiebreakers[i] end
  end
  return 0
end

-- add returns nil for a sum that is out of range.
local function add(a, b)
  local sum = a + b
  if sum > MAX_SCORE or sum < -MAX_SCORE then return nil end
  if sum ~= math.floor(sum) then sum = tonumber(string.format('%.6f', sum)) end
  return sum == 0 and 0 or sum -- never a negative zero
end

-- combine returns what an operator makes of an old result, if there is one, and a given
-- one. For a sum that is out of range it returns nil, and the name of that input.
function results.combine(operator, old, given)
  if not old or operator == 'SET' then return given end
  if operator == 'BEST' then return results.compare(given, old) < 0 and given or old end
  local sum = {value = add(old.value, given.value), tiebreakers = given.tiebreakers and {}}
  if not sum.value then return nil, 'score' end
  for i = 1, given.tiebreakers and #given.tiebreakers or 0 do
    sum.tiebreakers[i] = add(old.tiebreakers[i], given.tiebreakers[i])
    if not sum.tiebreakers[i] then return nil, 'tiebreakers' end
  end
  return sum
end

return results
