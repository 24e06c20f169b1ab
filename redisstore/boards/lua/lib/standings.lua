-- Reading standings. `s` is a standingsArg.
--
-- A ranking, `r`, is entries in order: open standings themselves, or one of their groups.
-- It is `total` members of the sorted set `entries`, in a group from its index `offset` on. An index
-- is a position counted from 0. An entry is a result with a `user` and a `stamp`.
--
-- A ranking's `layout`, lib/scored.lua or lib/lexical.lua, knows its members:
--
--   memberOf, userOf, resultOf  an entry's member and score, and back
--   leadOf, entryOf             what `stamps` holds to find a user's entry, and back
--   countBetter, countBefore    the members ahead of a result, or of a cursor's place
--   lastStampWith               the stamp of the last entry with a result
--   add, remove                 an entry, and for DENSE its result; add returns what memberOf does

local common = include('common')
local details = include('details')
local scored = include('scored')

local standings = {}

function standings.keys(s)
  local keys = {s.entries, s.stamps, s.metadata, s.scores}
  if not s.groups then return keys end
  for _, key in ipairs({s.groups.entries, s.groups.scores, s.groups.segments, s.unranked}) do keys[#keys + 1] = key end
  if s.final then keys[#keys + 1] = s.final.results end
  if s.league then keys[#keys + 1], keys[#keys + 2] = s.league.seats, s.league.cohorts end
  return keys
end

-- open must come before any other use, and counts the entries. It returns false for
-- damaged standings, which have lost some of their keys, as after an eviction. A key
-- of the wrong type is an error here, before anything has been written.
function standings.open(s)
  s.layout = scored
  if s.tiebreakers then s.layout, s.prefix = include('lexical'), '' end
  s.total = redis.call('ZCARD', s.entries)
  s.unrankedTotal = s.unranked and redis.call('HLEN', s.unranked) or 0
  details.open(s)
  local isEmpty, stamped = s.total == 0, redis.call('HLEN', s.stamps) - s.unrankedTotal
  if stamped < 0 or isEmpty ~= (stamped == 0) then return false end
  if s.groups and not include('groups').areIntact(s) then return false end
  if s.league and not include('cohorts').areIntact(s) then return false end
  return s.ties ~= 'DENSE' or isEmpty == (redis.call('ZCARD', s.scores) == 0)
end

-- find returns a user's entry in the ranking, or false. A stamp alone, as after someone's own ZREM, is no entry.
function standings.find(s, user)
  local lead = redis.call('HGET', s.stamps, user)
  local score = lead and redis.call('ZSCORE', s.entries, lead .. user)
  return score and s.layout.entryOf(s, user, lead, score)
end

-- findAny is find, but also returns the entry of a hidden user, as lib/unranked.lua has it.
function standings.findAny(s, user)
  return standings.find(s, user) or s.unrankedTotal > 0 and include('unranked').find(s, user)
end

-- indexOf returns an entry's index, or false if it is not in the ranking.
function standings.indexOf(r, entry)
  local index = redis.call('ZRANK', r.entries, (r.layout.memberOf(r, entry)))
  return index and index - (r.offset or 0)
end

-- rankOf applies the tie rule to the entry with this index and result.
function standings.rankOf(r, index, result)
  if r.ties == 'FIRST_TO_REACH' or index == 0 then return index + 1 end
  return r.layout.countBetter(r, r.ties == 'DENSE' and r.scores or r.entries, result) + 1
end

-- run reads up to `count` rows from an index on. It returns the values of a Go run: the
-- index, the first row's rank, the members and scores, and their details.
function standings.run(s, r, index, count)
  local first = (r.offset or 0) + index
  local last = first + math.min(count, r.total - index) - 1
  if first > last then return index, 0, {}, false end
  local rows = redis.call('ZRANGE', r.entries, common.exact(first), common.exact(last), 'WITHSCORES')
  local result = r.ties ~= 'FIRST_TO_REACH' and r.layout.resultOf(r, rows[1], rows[2]) -- or its rank needs none
  return index, standings.rankOf(r, index, result), rows, details.ofRows(s, r, rows)
end

return standings
