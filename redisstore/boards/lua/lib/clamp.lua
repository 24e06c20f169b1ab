local MAX_SCORE = 9007199254740991

-- clamp returns the score that is nearest to a number.
return function(number)
  return math.max(-MAX_SCORE, math.min(number, MAX_SCORE))
end
