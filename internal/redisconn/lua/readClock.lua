local now

-- readClock returns Redis's time in Unix milliseconds. All of a script happens at one moment, so it is read once.
return function()
  if not now then
    local time = redis.call('TIME')
    now = time[1] * 1000 + math.floor(time[2] / 1000)
  end
  return now
end
