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

-- countLeft returns how many have left, from the best on, before the first for which a test fails.
local function countLeft(s, holds)
  local low, high = 0, s.left
  while low < high do
    local n = math.ceil((low + high) / 2)
    local position = member.reachedAt(string.sub(nth(s, n), -POSITION_BYTES)) -- it stands where a stamp has its time
    if holds(position, n) then low = n else high = n - 1 end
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
  return steadyAhead + 1 + countLeft(s, function(position, n) return position - n <= steadyAhead end)
end

-- rankOf returns the rank that a steady entry had in its position.
function drift.rankOf(s, position, entry)
  if s.ties == 'FIRST_TO_REACH' then return position end
  local isDense = s.ties == 'DENSE'
  local better = s.layout.countBetter(s, isDense and s.keys.scores or s.keys.entries, entry)
  if s.left > 0 then better = better + lexical.countBetter(part(s, isDense and LOST or LEFT), s.keys.drift, entry) end
  if s.joined > 0 then better = better - lexical.countBetter(part(s, isDense and GAINED or JOINED), s.keys.drift, entry) end
  return better + 1
end

-- steadyFrom returns the members and scores of `count` steady entries, from a position on.
function drift.steadyFrom(s, position, count)
  local rows = {}
  -- gather takes indexes among the steady entries, each of which has from `low` to `high` joined ones ahead.
  local function gather(first, last, low, high)
    if first > last then return end
    if low == high then
      local found, before = redis.call('ZRANGE', s.keys.entries, exact(first + low), exact(last + low), 'WITHSCORES'), #rows
      for i = 1, #found do rows[before + i] = found[i] end
      return
    end
    local n = math.ceil((low + high) / 2)
    local joined = string.sub(nth(s, s.left + n), #JOINED + (s.tiebreakers and 0 or NUMBER_BYTES) + 1)
    local steadyAhead = redis.call('ZRANK', s.keys.entries, joined) - (n - 1)
    gather(first, math.min(last, steadyAhead - 1), low, n - 1)
    gather(math.max(first, steadyAhead), last, n, high)
  end
  local first = position - 1 - countLeft(s, function(vacant) return vacant < position end)
  gather(first, first + count - 1, 0, s.joined)
  return rows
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
