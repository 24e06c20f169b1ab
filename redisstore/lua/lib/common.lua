-- Helpers for every script.
--
-- Redis rounds a number to 14 digits in tostring and in "..", and truncates one
-- that a script returns. Numbers are exact as redis.call arguments, and in exact().

local function exact(number)
  return string.format('%.17g', number)
end

-- readScore reads a score from a reply. The embedded store writes 3000000000 as
-- 3e+9, and its tonumber takes an exponent only after a decimal point.
local function readScore(text)
  return tonumber(text) or tonumber((string.gsub(text, 'e', '.0e')))
end

-- clock returns Redis's time in Unix milliseconds.
local function clock()
  local time = redis.call('TIME')
  return tonumber(time[1]) * 1000 + math.floor(tonumber(time[2]) / 1000)
end

-- optional reads an argument made by redisconn.Optional.
local function optional(argument)
  return argument ~= '' and string.sub(argument, 2)
end

-- expireAt gives keys a deadline in Unix milliseconds, or none for false. A
-- passed deadline uses UNLINK, because PEXPIREAT would free memory in line.
local function expireAt(keys, deadline, now)
  for _, key in ipairs(keys) do
    if not deadline then
      redis.call('PERSIST', key)
    elseif deadline <= now then
      redis.call('UNLINK', key)
    else
      redis.call('PEXPIREAT', key, deadline)
    end
  end
end
