-- What ends every entry's member, as in standings_member.go: a stamp, and then the user id.
-- A stamp is six bytes of Unix milliseconds and six of sequence, both big-endian,
-- so Redis orders equal scores by time and then by arrival.

local member = {STAMP_BYTES = 12}

-- Subtracting a remainder is quicker than calling math.floor.
function member.sixBytes(n)
  local f, e, d, c, b = n % 0x100, n % 0x10000, n % 0x1000000, n % 0x100000000, n % 0x10000000000
  return string.char((n - b) / 0x10000000000, (b - c) / 0x100000000, (c - d) / 0x1000000, (d - e) / 0x10000, (e - f) / 0x100, f)
end

function member.stamp(reachedAt, sequence)
  return member.sixBytes(reachedAt) .. member.sixBytes(sequence)
end

-- stamps returns the stamps of one time with the `count` sequences after a given one. Most differ only in their last byte.
function member.stamps(reachedAt, sequence, count)
  local stamps, start = {}, nil
  for i = 1, count do
    local last = (sequence + i) % 0x100
    if not start or last == 0 then start = string.sub(member.stamp(reachedAt, sequence + i), 1, -2) end
    stamps[i] = start .. string.char(last)
  end
  return stamps
end

function member.user(text)
  return string.sub(text, member.STAMP_BYTES + 1)
end

function member.reachedAt(stamp)
  local a, b, c, d, e, f = string.byte(stamp, 1, 6)
  return ((((a * 0x100 + b) * 0x100 + c) * 0x100 + d) * 0x100 + e) * 0x100 + f
end

function member.sequence(stamp)
  return member.reachedAt(string.sub(stamp, 7))
end

return member
