-- How a ranking that outlasts a day differs from the one with which the day began. With that, it gives
-- yesterday's ranks, which so need no copy. `s.movement` is a movementArg (movement.go).
--
-- An entry's first change of the day leaves a *note* in the hash `notes`: the sort key and stamp that it had, as a lead
-- of lib/lexical.lua, or '' if there was no entry. The sorted set `places` has such members behind one of these prefixes:
--
--   OLD, NEW      where each listed entry with a note was, and where it is
--   LOST, GAINED  for DENSE, each sort key that the listed entries had then and lack now, and the other way round
--
-- Yesterday's rank of a sort key is its rank now, plus what was ahead of it, less what has come ahead. For FIRST_TO_REACH
-- that would take a search through a tie, so a note ends with its *slot*: the entry's index among those who were listed
-- when the notes began. Only removing, hiding and showing shift the ranks from the slots:
--
--   GONE   the slot of each of those entries that has been unlisted since; nothing of its user
--   SHOWN  where each entry was that has been listed since; its slot is that of the next one behind it
--
-- Both keys expire when the day ends. `places` always has the empty member, and `notes` the fields below.

local exact = include('exact')
local expireAt = include('expireAt')
local lexical = include('lexical')
local member = include('member')
local sortable = include('sortable')

local movement = {}

local GONE, SHOWN, OLD, NEW, LOST, GAINED = 'a', 'b', 'c', 'd', 'e', 'f'
local STARTS, ENDS, SHIFTED = '\1starts', '\1ends', '\1shifted' -- no user id has a control character
local BEHIND = '\255' -- as in lib/lexical.lua

function movement.keysOf(b, s)
  return {b.prefix .. s.name .. ':notes', b.prefix .. s.name .. ':places'}
end

-- open writes nothing. `isKnown` says that every change of the day has been noted, and `isBegun` that there was one.
-- A write goes by the store's clock, so one that was planned just before midnight keeps the new day's notes right.
function movement.open(s)
  local m, b = s.movement, s.board
  m.notes, m.places = unpack(movement.keysOf(b, s))
  m.leadBytes = lexical.leadBytes(s)
  local starts, ends, shifted = unpack(redis.call('HMGET', m.notes, STARTS, ENDS, SHIFTED))
  local now, hasPlaces = b.now or m.starts, redis.call('ZCARD', m.places) > 0
  local isToday = starts and tonumber(starts) <= now and now < tonumber(ends)
  if isToday then m.starts, m.ends, m.isShifted = tonumber(starts), tonumber(ends), shifted end
  m.isOutdated = starts and not isToday
  local since = math.max(m.from, tonumber(redis.call('HGET', b.hash, 'movementSince') or m.ends))
  local isIntact = m.isOutdated or isToday == hasPlaces
  m.isKnown = isIntact and since < m.starts and m.starts <= now and now < m.ends
  m.isBegun = m.isKnown and isToday
end

local function countBefore(m, prefix, bound)
  return redis.call('ZLEXCOUNT', m.places, '[' .. prefix, '(' .. prefix .. bound)
end

local function sortKeyBytesIn(m, lead)
  return string.sub(lead, 1, m.leadBytes - member.STAMP_BYTES)
end

-- sortKeyOf returns one that either layout can count by.
local function sortKeyOf(bytes)
  return {bytes = bytes, value = sortable.decode(bytes, 1)}
end

-- oldLeadOf returns nil for an entry that is new today.
local function oldLeadOf(m, entry, note)
  if not note then return (lexical.leadOf(entry)) end
  return note ~= '' and string.sub(note, 1, m.leadBytes) or nil
end

-- oldIndexOf returns yesterday's index of a listed entry with no note.
local function oldIndexOf(s, entry)
  local m, place = s.movement, lexical.leadOf(entry) .. entry.user
  return redis.call('ZRANK', s.keys.entries, entry.member) + countBefore(m, OLD, place) - countBefore(m, NEW, place)
end

-- slotOf returns the six bytes of a listed entry's slot.
local function slotOf(s, entry, note)
  local m = s.movement
  if note then return string.sub(note, m.leadBytes + 1) end
  local ahead = oldIndexOf(s, entry)
  if not m.isShifted then return member.sixBytes(ahead) end
  ahead = ahead - countBefore(m, SHOWN, lexical.leadOf(entry) .. entry.user)
  local low, high = 0, countBefore(m, GONE, BEHIND)
  while low < high do -- finds how many of those that are gone lay ahead
    local n = math.ceil((low + high) / 2)
    local slot = member.reachedAt(string.sub(redis.call('ZRANGE', m.places, exact(n), exact(n))[1], #GONE + 1))
    if slot - (n - 1) <= ahead then low = n else high = n - 1 end
  end
  return member.sixBytes(ahead + low)
end

-- notesOf returns the note of each of one or more users, or false.
function movement.notesOf(s, users)
  return s.movement.isBegun and redis.call('HMGET', s.movement.notes, unpack(users)) or {}
end

-- rankOf returns yesterday's rank of a listed entry, or false, once the day's notes have begun.
function movement.rankOf(s, entry, note)
  local m, isDense = s.movement, s.ties == 'DENSE'
  if note == '' then return false end
  if s.ties ~= 'FIRST_TO_REACH' then
    local bytes = sortKeyBytesIn(m, note or lexical.leadOf(entry))
    local better = s.layout.countBetter(s, isDense and s.keys.scores or s.keys.entries, note and sortKeyOf(bytes) or entry)
    return better + countBefore(m, isDense and LOST or OLD, bytes) - countBefore(m, isDense and GAINED or NEW, bytes) + 1
  end
  if not note then return oldIndexOf(s, entry) + 1 end
  local slot = slotOf(s, entry, note)
  local shift = m.isShifted and countBefore(m, SHOWN, oldLeadOf(m, entry, note) .. entry.user) - countBefore(m, GONE, slot) or 0
  return member.reachedAt(slot) + shift + 1
end

-- Each change of the ranking comes between one of the two `before` functions and afterChange.

-- prepare drops any notes of another day, and tells whether today's have begun.
local function prepare(m)
  if m.isOutdated then redis.call('UNLINK', m.notes, m.places) end
  m.isOutdated, m.touched = false, {}
  return m.isBegun
end

local function begin(m)
  redis.call('HSET', m.notes, STARTS, exact(m.starts), ENDS, exact(m.ends))
  redis.call('ZADD', m.places, '0', '')
  m.isBegun = true
end

local function shift(m, place)
  redis.call('ZADD', m.places, '0', place)
  if not m.isShifted then redis.call('HSET', m.notes, SHIFTED, '1') end
  m.isShifted = true
end

local function beforeShowing(s, entry)
  local m, user = s.movement, entry.user
  local note = redis.call('HGET', m.notes, user)
  local lead, oldLead = lexical.leadOf(entry), oldLeadOf(m, entry, note)
  if note then redis.call('ZADD', m.places, '0', NEW .. lead .. user) end
  if note and oldLead then redis.call('ZADD', m.places, '0', OLD .. oldLead .. user) end
  if oldLead and s.ties == 'FIRST_TO_REACH' then shift(m, SHOWN .. oldLead .. user) end
  m.touched = {lead, oldLead}
end

-- beforeUnlisting takes a listed entry. A removal is its first write, so that an erasure works in a full Redis.
function movement.beforeUnlisting(s, entry)
  local m, user = s.movement, entry.user
  if not prepare(m) then return end
  local note = redis.call('HGET', m.notes, user)
  local lead, oldLead = lexical.leadOf(entry), oldLeadOf(m, entry, note)
  redis.call('ZREM', m.places, NEW .. lead .. user, OLD .. (oldLead or lead) .. user)
  if oldLead and s.ties == 'FIRST_TO_REACH' and redis.call('ZREM', m.places, SHOWN .. oldLead .. user) == 0 then
    shift(m, GONE .. slotOf(s, entry, note))
  end
  m.touched = {lead, oldLead}
end

local function append(list, first, second)
  list[#list + 1] = first
  list[#list + 1] = second
end

-- beforePutting takes what entries.putEach does. A hidden entry is shown by itself, and has no old one.
function movement.beforePutting(s, news, olds)
  local m, users, numbers = s.movement, {}, {}
  local isBegun = prepare(m)
  if news[1] and news[1].unrankedSegments then return isBegun and beforeShowing(s, news[1]) end
  if not m.isKnown then return end
  if not isBegun then begin(m) end
  for i = 1, #olds do
    if news[i] then users[#users + 1], numbers[#numbers + 1] = news[i].user, i end
  end

  local added, removed, notes = {}, {}, {}
  for n, note in ipairs(movement.notesOf(s, users)) do
    local user, old = users[n], olds[numbers[n]]
    local lead, oldLead = lexical.leadOf(news[numbers[n]]), old and lexical.leadOf(old)
    if not note then
      append(notes, user, old and oldLead .. (s.ties == 'FIRST_TO_REACH' and slotOf(s, old) or '') or '')
      if old then append(added, '0', OLD .. oldLead .. user) end
    elseif old then
      removed[#removed + 1] = NEW .. oldLead .. user
    end
    append(added, '0', NEW .. lead .. user)
    append(m.touched, lead, oldLead or nil)
  end
  if #removed > 0 then redis.call('ZREM', m.places, unpack(removed)) end
  redis.call('ZADD', m.places, unpack(added))
  if #notes > 0 then redis.call('HSET', m.notes, unpack(notes)) end
end

-- recount says anew whether a DENSE ranking has lost or gained a sort key.
local function recount(s, bytes)
  local m, key, sortKey = s.movement, s.keys.entries, sortKeyOf(bytes)
  local function countTied(prefix) return countBefore(m, prefix .. bytes, BEHIND) end
  local now = s.layout.countBetter(s, key, sortKey, true) - s.layout.countBetter(s, key, sortKey)
  local before = now - countTied(NEW) + countTied(OLD)
  redis.call('ZREM', m.places, LOST .. bytes, GAINED .. bytes)
  if (before == 0) ~= (now == 0) then redis.call('ZADD', m.places, '0', (now == 0 and LOST or GAINED) .. bytes) end
end

local function expire(s)
  local m = s.movement
  expireAt({m.notes, m.places}, math.min(m.ends, s.expiry or m.ends), s.board.now)
end

function movement.afterChange(s)
  local m = s.movement
  if not m.isBegun then return end
  for _, lead in ipairs(s.ties == 'DENSE' and m.touched or {}) do recount(s, sortKeyBytesIn(m, lead)) end
  expire(s)
end

-- forget comes after a user's entry has been removed, listed or not.
function movement.forget(s, user)
  redis.call('HDEL', s.movement.notes, user)
end

-- retime brings the keys of standings that are not open in line with new settings. It drops notes that have a gap.
function movement.retime(b, s)
  s.board = b
  if s.movement then movement.open(s) end
  if s.movement and s.movement.isBegun then expire(s) else redis.call('UNLINK', unpack(movement.keysOf(b, s))) end
end

return movement
