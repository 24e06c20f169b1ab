-- What ends every entry's member, as in member.go: a stamp, and then the user id.
-- A stamp is six bytes of Unix milliseconds and six of sequence, both big-endian,
-- so Redis orders equal scores by time and then by arrival.

local member = {}

local STAMP_BYTES = 12

-- This is on every write, and subtracting a remainder is quicker than calling math.floor.
local function threeBytes(n)
  local last = n % 0x100
  local middle = (n - last) / 0x100 % 0x100
  return (n - n % 0x10000) / 0x10000, middle, last
end

local function sixBytes(n)
  local low = n % 0x1000000
  local a, b, c = threeBytes((n - low) / 0x1000000)
  return string.char(a, b, c, threeBytes(low))
end

function member.stamp(reachedAt, sequence)
  return sixBytes(reachedAt) .. sixBytes(sequence)
end

function member.user(text)
  return string.sub(text, STAMP_BYTES + 1)
end

function member.reachedAt(stamp)
  local a, b, c, d, e, f = string.byte(stamp, 1, 6)
  return ((((a * 0x100 + b) * 0x100 + c) * 0x100 + d) * 0x100 + e) * 0x100 + f
end

return member
