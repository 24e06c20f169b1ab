-- Keeping segments in step with the whole. A user's segments are stored in order, one on each line.
-- A script that may store a leaderboard's first segment sets b.usesSegments before it opens any standings.

local details = include('details')
local groups = include('groups')
local lexical = include('lexical')

local segments = {}

local function eachIn(text)
  return string.gmatch(text, '[^\n]+')
end

-- of returns those of an entry, which may be hidden.
function segments.of(s, entry)
  return entry.unrankedSegments and table.concat(entry.unrankedSegments, '\n') or details.segmentsOf(s, entry.user) or ''
end

-- match tells whether an entry has just the given segments.
function segments.match(s, entry, given)
  return segments.of(s, entry) == table.concat(given, '\n')
end

-- follow puts `new` in place of `old` in a user's segments; either may be false.
-- With `given`, those become the user's segments.
function segments.follow(s, user, old, new, given)
  local before = details.segmentsOf(s, user) or ''
  local after = given and table.concat(given, '\n') or before
  if old then
    for name in eachIn(before) do
      lexical.remove(groups.named(s, name), old)
      groups.noteChange(s, name)
    end
  end
  if new then
    for name in eachIn(after) do
      lexical.add(groups.named(s, name), new)
      groups.noteChange(s, name)
    end
  end
  if after == before then return end
  if s.league and old and new then include('league').noteChange(s, user) end -- a cohort's rows show segments too
  if after == '' then
    redis.call('HDEL', s.keys.segments, user)
  else
    redis.call('HSET', s.keys.segments, user, after)
    if not s.hasSegments then redis.call('HSET', s.board.hash, 'usesSegments', '1') end
    s.hasSegments = true
  end
end

return segments
