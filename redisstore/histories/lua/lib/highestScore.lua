-- highestScore returns the highest score of a sorted set, or nil if the set is empty.
return function(key)
  local score = redis.call('ZREVRANGE', key, '0', '0', 'WITHSCORES')[2]
  return score and tonumber(score)
end
