-- Numbers, time and deadlines.

local common = {}

-- exact writes a number in full. Redis rounds one to 14 digits in tostring and in
-- "..", and truncates one that a script returns. Redis 7.2.0 to 7.2.4 also give a
-- command a multiple of 10^8 with an exponent, which is no integer to the command.
function common.exact(number)
  local isSmallInteger = number % 1 == 0 and number < 2 ^ 31 and number > -2 ^ 31
  return string.format(isSmallInteger and '%d' or '%.17g', number) -- the first is several times quicker
end

-- readScore reads a score from a reply. The embedded store writes 3000000000 as
-- 3e+9, and its tonumber takes an exponent only after a decimal point.
function common.readScore(text)
  return tonumber(text) or tonumber((string.gsub(text, 'e', '.0e')))
end

-- highestScore returns that of a sorted set, or nil if it is empty.
function common.highestScore(key)
  local score = redis.call('ZREVRANGE', key, '0', '0', 'WITHSCORES')[2]
  return score and common.readScore(score)
end

-- clock returns Redis's time in Unix milliseconds.
function common.clock()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- expireAt gives keys a deadline in Unix milliseconds, or none for nil. A deadline
-- that has passed uses UNLINK, because PEXPIREAT would free the memory on the spot.
function common.expireAt(keys, deadline, now)
  for _, key in ipairs(keys) do
    if not deadline then
      redis.call('PERSIST', key)
    elseif deadline <= now then
      redis.call('UNLINK', key)
    else
      redis.call('PEXPIREAT', key, common.exact(deadline))
    end
  end
end

-- announce tells subscribers to read again, on a channel in the slot of the script's
-- keys. If the Redis user may not publish, that must not fail a write that has been applied.
function common.announce(channel)
  redis.pcall(shardedPubSub and 'SPUBLISH' or 'PUBLISH', channel, '')
end

return common
