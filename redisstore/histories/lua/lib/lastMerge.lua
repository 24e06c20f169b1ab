local highestScore = include('highestScore')

-- lastMerge returns the number of the latest merge in the trail that merges leave for running
-- exports, or 0. There an export's score is the end of its lease, negated, and a merge's score counts from 1.
return function(key)
  return math.max(0, highestScore(key) or 0)
end
