-- readClock returns Redis's time in Unix milliseconds.
return function()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end
