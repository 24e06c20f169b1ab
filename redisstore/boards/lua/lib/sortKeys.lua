-- A sort key is a table of `value`, the score, and on some leaderboards a list of
-- `tiebreakers`. Each number is stored so that lower is better.

local sortKeys = {}

local MAX_SCORE = 9007199254740991

-- compare returns a number below 0 if `a` is better, and 0 for a tie, as Entry.TiesWith decides in Go.
function sortKeys.compare(a, b)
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
  if sum % 1 ~= 0 then sum = tonumber(string.format('%.6f', sum)) end
  return sum == 0 and 0 or sum -- never a negative zero
end

-- combine turns `new`, which holds a submitted sort key, into what an operator makes of that and
-- an old one. If a sum is out of range, it returns the reason for refusing it.
function sortKeys.combine(operator, old, new)
  if operator == 'BEST' and sortKeys.compare(new, old) > 0 then new.value, new.tiebreakers = old.value, old.tiebreakers end
  if operator ~= 'ADD' then return nil end
  new.value = add(old.value, new.value)
  if not new.value then return 'scoreOverflow' end
  if not new.tiebreakers then return nil end
  local sums = {}
  for i, number in ipairs(new.tiebreakers) do
    sums[i] = add(old.tiebreakers[i], number)
    if not sums[i] then return 'tiebreakersOverflow' end
  end
  new.tiebreakers = sums
  return nil
end

return sortKeys
