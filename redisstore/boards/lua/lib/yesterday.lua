-- Yesterday's ranks, for open standings that have `showsYesterday`. With `s.dayBefore`, a dayBeforeArg (movement.go),
-- they are the ranks in those standings. With `s.movement`, lib/movement.lua keeps what they need.

local bareEntryOf = include('bareEntryOf')
local standings = include('standings')

local yesterday = {}

-- openDayBefore makes `s.dayBefore` a ranking. It reads the keys for their types, as standings.open does.
function yesterday.openDayBefore(s)
  local r = s.dayBefore
  r.ties, r.tiebreakers, r.layout, r.prefix, r.leadBytes = s.ties, s.tiebreakers, s.layout, s.prefix, s.leadBytes
  r.unrankedTotal = 0 -- a hidden entry has no rank
  redis.call('HLEN', r.keys.stamps)
  redis.call('ZCARD', r.keys.entries)
  if r.keys.scores then redis.call('ZCARD', r.keys.scores) end
end

local function rankIn(r, entry)
  return standings.rankOf(r, r.ties == 'FIRST_TO_REACH' and redis.call('ZRANK', r.keys.entries, entry.member), entry)
end

-- ranksOf returns the rank, or nothing, of each of one or more users whose entries are listed.
function yesterday.ranksOf(s, users)
  local m, r = s.movement, s.dayBefore or s
  if m and not m.isKnown then return {} end
  local ranks, notes = standings.findEach(r, users, bareEntryOf), m and m.isBegun and include('movement').notesOf(s, users)
  for i, entry in ipairs(ranks) do
    if entry and notes then
      ranks[i] = include('movement').rankOf(s, entry, notes[i])
    elseif entry then
      ranks[i] = rankIn(r, entry)
    end
  end
  return ranks
end

return yesterday
