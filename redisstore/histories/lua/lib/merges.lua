-- The sorted set in which merges leave a trail for running exports. An export's score
-- is the end of its lease, negated. A merge's score counts from 1.

local common = include('common')

local merges = {}

-- last returns the number of the latest merge, or 0.
function merges.last(key)
  return math.max(0, common.highestScore(key) or 0)
end

return merges
