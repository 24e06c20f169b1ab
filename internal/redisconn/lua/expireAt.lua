local exact = include('exact')

-- expireAt gives a table of keys a deadline in Unix milliseconds, or none for nil. A deadline
-- that has passed uses UNLINK, because PEXPIREAT would free the memory on the spot.
return function(keys, deadline, now)
  for _, key in pairs(keys) do
    if not deadline then
      redis.call('PERSIST', key)
    elseif deadline <= now then
      redis.call('UNLINK', key)
    else
      redis.call('PEXPIREAT', key, exact(deadline))
    end
  end
end
