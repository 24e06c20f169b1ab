-- Reading standings. `s` is a standingsArg, and once it is open, `s.board` is its open leaderboard.
--
-- A ranking, `r`, is entries in order: open standings themselves, or one of their groups.
-- It is `total` members of the sorted set `keys.entries`, in a group from its index `offset` on. An index
-- is a position counted from 0. An entry is a sort key with a `user` and a `stamp`, and once it is stored, its
-- `member` and `score` in the whole standings. If an equal SET or a correction has come since its sort key was
-- reached, it has the time of the latest as `confirmedAt`.
--
-- A ranking's `layout`, lib/scored.lua or lib/lexical.lua, knows its members:
--
--   memberOf, userOf, sortKeyOf  an entry's member and score, and back
--   leadOf, entryOf              what `stamps` holds to find a user's entry, with its score, and back
--   leadBytes                    the length of that lead
--   countBetter, countBefore     the members ahead of a sort key, or of a cursor's place
--   lastStampWith                the stamp of the last entry with a sort key
--   addSortKey, dropSortKey      for DENSE, the distinct sort keys; one is dropped once no entry has it

local exact = include('exact')
local scored = include('scored')

local standings = {}

-- keysOf names those of keys.Standings that the leaderboard uses. Open standings have them as s.keys.
function standings.keysOf(b, s)
  local prefix, isDense = b.prefix .. s.name, s.ties == 'DENSE'
  local keys = {entries = prefix .. ':entries', stamps = prefix .. ':stamps', metadata = prefix .. ':metadata'}
  if b.usesSegments then keys.segments = prefix .. ':segments' end
  if b.usesSegments or s.league then keys.groups = prefix .. ':groups' end
  if b.usesHiding then keys.unranked = prefix .. ':unranked' end
  if s.finalAt then keys.results, keys.drift = prefix .. ':results', prefix .. ':drift' end
  if s.league then keys.seats, keys.cohorts = prefix .. ':seats', prefix .. ':cohorts' end
  if s.teams then keys.teams, keys.teamtotals, keys.shares = prefix .. ':teams', prefix .. ':teamtotals', prefix .. ':shares' end
  if isDense then
    keys.scores = prefix .. ':scores'
    keys.groupscores, keys.teamscores = keys.groups and prefix .. ':groupscores', keys.teams and prefix .. ':teamscores'
  end
  return keys
end

-- open must come before any other use, and counts the entries. It returns false for
-- damaged standings, which have lost some of their keys, as after an eviction. A key
-- of the wrong type is an error here, before anything has been written.
function standings.open(b, s)
  s.board, s.keys, s.layout = b, standings.keysOf(b, s), scored
  if s.tiebreakers then s.layout, s.prefix = include('lexical'), '' end
  s.leadBytes = s.layout.leadBytes(s)
  s.total = redis.call('ZCARD', s.keys.entries)
  s.unrankedTotal = s.keys.unranked and redis.call('HLEN', s.keys.unranked) or 0
  -- Standings in which no entry has details pay nothing more for them.
  s.hasMetadata = redis.call('HLEN', s.keys.metadata) > 0
  s.hasSegments = s.keys.segments ~= nil and redis.call('HLEN', s.keys.segments) > 0
  s.showsMore = s.showsTiers or s.showsYesterday
  if s.movement then include('movement').open(s) end
  if s.dayBefore then include('yesterday').openDayBefore(s) end
  local isEmpty, stamped = s.total == 0, redis.call('HLEN', s.keys.stamps) - s.unrankedTotal
  if stamped < 0 or isEmpty ~= (stamped == 0) then return false end
  if s.keys.groups and not include('groups').areIntact(s) then return false end
  if s.league and not include('cohorts').areIntact(s) then return false end
  if s.teams and not include('teams').open(s) then return false end
  return s.ties ~= 'DENSE' or isEmpty == (redis.call('ZCARD', s.keys.scores) == 0)
end

-- leadOf returns the lead of a user's member, or false.
function standings.leadOf(s, user)
  local stored = redis.call('HGET', s.keys.stamps, user)
  return stored and string.sub(stored, 1, s.leadBytes)
end

-- findEach returns the entry of each of one or more users, or false. That of a hidden user is as
-- lib/unranked.lua has it. A stamp alone, as after someone's own ZREM, is no entry. `entryOf` may stand in for the layout's.
function standings.findEach(s, users, entryOf)
  entryOf = entryOf or s.layout.entryOf
  local leads, leadBytes, members, confirmedAt = redis.call('HMGET', s.keys.stamps, unpack(users)), s.leadBytes, {}, {}
  for i = 1, #users do
    local lead = leads[i] or ''
    if #lead > leadBytes then
      confirmedAt[i] = include('member').reachedAt(string.sub(lead, leadBytes + 1))
      lead = string.sub(lead, 1, leadBytes)
      leads[i] = lead
    end
    members[i] = lead .. users[i]
  end
  local found = redis.call('ZMSCORE', s.keys.entries, unpack(members))
  for i = 1, #users do
    local lead, score = leads[i], found[i]
    found[i] = lead and (score and entryOf(s, users[i], lead, members[i], score)
      or s.unrankedTotal > 0 and include('unranked').find(s, users[i], lead))
  end
  for i, at in pairs(confirmedAt) do
    if found[i] then found[i].confirmedAt = at end
  end
  return found
end

-- findAny is findEach for one user.
function standings.findAny(s, user)
  return standings.findEach(s, {user})[1]
end

-- find returns a user's entry in the ranking, or false.
function standings.find(s, user)
  local entry = standings.findAny(s, user)
  return entry and not entry.unrankedSegments and entry
end

-- indexOf returns an entry's index, or false if it is not in the ranking.
function standings.indexOf(r, entry)
  local index = redis.call('ZRANK', r.keys.entries, (r.layout.memberOf(r, entry)))
  return index and index - (r.offset or 0)
end

-- rankOf applies the tie rule to the entry with this index and sort key.
function standings.rankOf(r, index, sortKey)
  if r.ties == 'FIRST_TO_REACH' or index == 0 then return index + 1 end
  return r.layout.countBetter(r, r.ties == 'DENSE' and r.keys.scores or r.keys.entries, sortKey) + 1
end

-- run reads up to `count` rows from an index on. It returns the values of a Go run: the
-- index, the first row's rank, the members and scores, and their details.
function standings.run(s, r, index, count)
  local first = (r.offset or 0) + index
  local last = first + math.min(count, r.total - index) - 1
  if first > last then return index, 0, {}, false end
  local rows = redis.call('ZRANGE', r.keys.entries, exact(first), exact(last), 'WITHSCORES')
  local sortKey = r.ties ~= 'FIRST_TO_REACH' and r.layout.sortKeyOf(r, rows[1], rows[2]) -- or its rank needs none
  local details = (s.showsMore or s.hasMetadata or s.hasSegments) and include('details').ofRows(s, r, rows)
  return index, standings.rankOf(r, index, sortKey), rows, details
end

return standings
