-- Changing standings, and their groups with them.
--
-- Redis does not roll a failed script back, and stops applying maxmemory after a
-- script's first write. So check first, and let the first write be one that adds.

local member = include('member')

local entries = {}

-- timeAfterTies returns the time for a sort key that has none of its own: now, unless
-- the clock has stepped back since someone else reached that sort key.
function entries.timeAfterTies(s, sortKey, now)
  if now >= s.board.stampedAt then return now end
  local last = s.layout.lastStampWith(s, sortKey)
  return last and math.max(now, member.reachedAt(last)) or now
end

-- stampsValue returns what `stamps` holds for an entry with a lead, as standings.findEach reads it.
local function stampsValue(entry, lead)
  return entry.confirmedAt > member.reachedAt(entry.stamp) and lead .. member.sixBytes(entry.confirmedAt) or lead
end

-- follow brings all other rankings in step with the whole, where `new` has replaced `old`. Either may be false.
local function follow(s, user, old, new, segments)
  if s.ties == 'DENSE' and new then s.layout.addSortKey(s, new) end
  if s.ties == 'DENSE' and old then s.layout.dropSortKey(s, old) end
  if s.keys.segments then include('segments').follow(s, user, old, new, segments) end
  if s.league and (old or new) then include('league').follow(s, user, old, new) end
end

-- putEach stores entries of different users in place of their old ones, and gives each its `member` and `score`.
-- Both lists have false for none. Metadata stays, and so do segments unless a new entry has `segments`.
-- It tells whether there was any to store.
function entries.putEach(s, news, olds)
  local leadOf, added, removed, stamps, n = s.layout.leadOf, {}, {}, {}, 0
  for i = 1, #olds do
    local new, old = news[i], olds[i]
    if new then
      local lead, score = leadOf(new)
      local stored = lead .. new.user
      new.member, new.score = stored, score
      added[n + 1] = score
      added[n + 2] = stored
      stamps[n + 1] = new.user
      stamps[n + 2] = new.confirmedAt and stampsValue(new, lead) or lead
      n = n + 2
      if old then removed[#removed + 1] = old.member end
    end
  end
  if n == 0 then return false end
  if s.movement then include('movement').beforePutting(s, news, olds) end
  if #removed > 0 then redis.call('ZREM', s.keys.entries, unpack(removed)) end
  s.total = s.total - #removed + redis.call('ZADD', s.keys.entries, unpack(added))
  redis.call('HSET', s.keys.stamps, unpack(stamps))
  if s.movement then include('movement').afterChange(s) end
  if s.ties == 'DENSE' or s.keys.groups then
    for i = 1, #olds do
      if news[i] then follow(s, news[i].user, olds[i], news[i], news[i].segments) end
    end
  end
  return true
end

-- keepingResults runs a change of one entry. Scores need none of this, since final standings refuse them.
local function keepingResults(s, old, new, change)
  if not (s.finalAt and include('final').isDrifting(s)) then return change() end
  include('results').keepThrough(s, old, new, change)
end

-- put is putEach for one entry, with any other segments.
function entries.put(s, new, old, segments)
  new.segments = segments
  keepingResults(s, old, new, function() entries.putEach(s, {new}, {old or false}) end)
end

-- confirm gives an entry that stays as it is its `confirmedAt`.
function entries.confirm(s, entry, at)
  entry.confirmedAt = at
  redis.call('HSET', s.keys.stamps, entry.user, stampsValue(entry, (s.layout.leadOf(entry))))
end

-- changesSegments tells whether segments are given, and are not an entry's own.
function entries.changesSegments(s, entry, segments)
  return s.keys.segments and segments and not include('segments').match(s, entry, segments)
end

-- putSegments moves an entry that stays as it is to other segments.
function entries.putSegments(s, entry, segments)
  include('segments').follow(s, entry.user, entry, entry, segments)
end

-- unrank takes a user, who may have no entry, out of the whole, their segments and their cohort.
function entries.unrank(s, user, entry)
  keepingResults(s, entry, false, function()
    if entry then
      if s.movement then include('movement').beforeUnlisting(s, entry) end
      redis.call('ZREM', s.keys.entries, entry.member)
      s.total = s.total - 1
      if s.movement then include('movement').afterChange(s) end
    end
    follow(s, user, entry, false, {})
  end)
end

-- remove takes away all that standings hold for a user, except a seat in a league.
function entries.remove(s, user, entry)
  entries.unrank(s, user, entry and not entry.unrankedSegments and entry)
  redis.call('HDEL', s.keys.stamps, user)
  include('details').putMetadata(s, user, nil)
  if s.keys.unranked then include('unranked').remove(s, user) end
  if s.movement then include('movement').forget(s, user) end
  if s.teams then include('teamEdits').followRemoval(s, user, entry) end
end

return entries
