-- How the ranking of frozen standings differs from the one at `finalAt`. With it, the ranking serves as the
-- results, which so need no copy. An entry is *steady* if nothing has touched it since `finalAt`.
--
-- The sorted set `s.keys.drift` has members as in lib/lexical.lua, behind one of four prefixes:
--
--   LEFT    the sort key and position of each entry that is steady no more; nothing of its user
--   JOINED  each entry of the ranking that is not steady
--   LOST    for DENSE, each sort key that the ranking had then, and lacks now
--   GAINED  for DENSE, each that it lacked then, and has now
--
-- Ahead of them is the empty member, so that the key has its deadline from the start.

local exact = include('exact')
local lexical = include('lexical')
local member = include('member')

local drift = {}

local LEFT, JOINED, LOST, GAINED = 'a', 'b', 'c', 'd'
local NUMBER_BYTES, POSITION_BYTES = 8, 6

local function part(s, prefix)
  return {prefix = prefix, tiebreakers = s.tiebreakers}
end

local function countIn(s, prefix, before)
  return redis.call('ZLEXCOUNT', s.keys.drift, '[' .. prefix, '(' .. before)
end

-- open must come before any other use, until the next write. It tells whether all changes
-- are accounted for, which they are not after an eviction, or someone's own ZREM.
function drift.open(s, finalCount)
  s.left, s.joined = countIn(s, LEFT, JOINED), countIn(s, JOINED, LOST)
  return s.total - s.joined + s.left == finalCount and redis.call('ZSCORE', s.keys.drift, '') ~= false
end

local function nth(s, n)
  return redis.call('ZRANGE', s.keys.drift, exact(n), exact(n))[1]
end

-- positionIn reads a member behind LEFT, which has its position where a stamp has its time.
local function positionIn(text)
  return member.reachedAt(string.sub(text, -POSITION_BYTES))
end

-- countLeft returns how many have left, from the best on, before the first for which a test fails. That is from `low` to `high`.
local function countLeft(s, low, high, holds)
  while low < high do
    local n = math.ceil((low + high) / 2)
    if holds(positionIn(nth(s, n)), n) then low = n else high = n - 1 end
  end
  return low
end

-- positionOf returns where an entry of the ranking stood at `finalAt`, or nil if it is not steady.
function drift.positionOf(s, entry)
  local steadyAhead = redis.call('ZRANK', s.keys.entries, entry.member)
  if s.joined > 0 then
    local asJoined = lexical.memberOf(part(s, JOINED), entry)
    if redis.call('ZSCORE', s.keys.drift, asJoined) then return nil end
    steadyAhead = steadyAhead - countIn(s, JOINED, asJoined)
  end
  return steadyAhead + 1 + countLeft(s, 0, s.left, function(position, n) return position - n <= steadyAhead end)
end

-- rankOf returns the rank that a sort key had at `finalAt`, or nil if ranks are positions.
function drift.rankOf(s, sortKey)
  if s.ties == 'FIRST_TO_REACH' then return nil end
  local isDense = s.ties == 'DENSE'
  local better = s.layout.countBetter(s, isDense and s.keys.scores or s.keys.entries, sortKey)
  if s.left > 0 then better = better + lexical.countBetter(part(s, isDense and LOST or LEFT), s.keys.drift, sortKey) end
  if s.joined > 0 then better = better - lexical.countBetter(part(s, isDense and GAINED or JOINED), s.keys.drift, sortKey) end
  return better + 1
end

-- steadyRows returns the members and scores of `count` steady entries, after skipping some.
local function steadyRows(s, skipped, count)
  local rows = {}
  -- gather takes indexes among the steady entries, each of which has from `low` to `high` joined ones ahead.
  local function gather(first, last, low, high)
    if first > last then return end
    if low == high then
      local found, before = redis.call('ZRANGE', s.keys.entries, exact(first + low), exact(last + low), 'WITHSCORES'), #rows
      if before == 0 then rows = found else for i = 1, #found do rows[before + i] = found[i] end end
      return
    end
    local n = math.ceil((low + high) / 2)
    local joined = string.sub(nth(s, s.left + n), #JOINED + (s.tiebreakers and 0 or NUMBER_BYTES) + 1)
    local steadyAhead = redis.call('ZRANK', s.keys.entries, joined) - (n - 1)
    gather(first, math.min(last, steadyAhead - 1), low, n - 1)
    gather(math.max(first, steadyAhead), last, n, high)
  end
  gather(skipped, skipped + count - 1, 0, s.joined)
  return rows
end

-- read returns what `size` positions after an offset hold: the members and scores of
-- the steady entries, the members behind LEFT, and the positions of those.
function drift.read(s, offset, size)
  local before = countLeft(s, 0, math.min(s.left, offset), function(position) return position <= offset end)
  local through = countLeft(s, before, math.min(s.left, before + size), function(position) return position <= offset + size end)
  local left, positions = through > before and redis.call('ZRANGE', s.keys.drift, exact(before + 1), exact(through)) or {}, {}
  for i, text in ipairs(left) do positions[i] = exact(positionIn(text)) end
  return steadyRows(s, offset - before, size - #left), left, positions
end

-- leave notes that the steady entry in a position is about to change.
function drift.leave(s, position, entry)
  local place = {value = entry.value, tiebreakers = entry.tiebreakers, stamp = member.sixBytes(position), user = ''}
  redis.call('ZADD', s.keys.drift, '0', (lexical.memberOf(part(s, LEFT), place)))
end

function drift.join(s, entry)
  redis.call('ZADD', s.keys.drift, '0', (lexical.memberOf(part(s, JOINED), entry)))
end

-- unjoin tells whether the entry had joined.
function drift.unjoin(s, entry)
  return redis.call('ZREM', s.keys.drift, (lexical.memberOf(part(s, JOINED), entry))) == 1
end

local function countTied(layout, r, key, sortKey)
  return layout.countBetter(r, key, sortKey, true) - layout.countBetter(r, key, sortKey)
end

-- recount comes after an entry with a sort key has entered or left a DENSE ranking.
function drift.recount(s, sortKey)
  local key, now = s.keys.drift, countTied(s.layout, s, s.keys.entries, sortKey)
  local before = now - countTied(lexical, part(s, JOINED), key, sortKey) + countTied(lexical, part(s, LEFT), key, sortKey)
  local bytes = lexical.leadOf({value = sortKey.value, tiebreakers = sortKey.tiebreakers, stamp = ''})
  redis.call('ZREM', key, LOST .. bytes, GAINED .. bytes)
  if (before == 0) ~= (now == 0) then redis.call('ZADD', key, '0', (now == 0 and LOST or GAINED) .. bytes) end
end

return drift
