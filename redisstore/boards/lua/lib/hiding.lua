-- Taking an entry out of every ranking of open standings, and putting it back. It keeps its stamp.
--
-- A write to a hidden entry shows it, does what it would for anyone, and hides it again.
-- Nobody sees what lies between, and nothing else has to know of hiding.

local details = include('details')
local entries = include('entries')
local unranked = include('unranked')

local hiding = {}

-- isHidden says where a user's entries belong. Until hide.lua has visited all standings, some may be elsewhere.
function hiding.isHidden(b, user)
  return b.usesHiding ~= false and redis.call('HEXISTS', b.hidden, user) == 1
end

-- inBans returns how the leaderboard's `bans` list a hidden user.
function hiding.inBans(user)
  return user .. '\0'
end

function hiding.hide(s, entry)
  unranked.put(s, entry, details.segmentsOf(s, entry.user))
  entries.unrank(s, entry.user, entry)
end

-- show takes an entry as lib/unranked.lua has it.
function hiding.show(s, entry)
  entries.put(s, entry, false, entry.unrankedSegments)
  unranked.remove(s, entry.user)
end

-- isReranked tells whether a score of a set gives its entry another place or other segments.
local function isReranked(s, i)
  return s.news[i] or s.stays[i] and s.stays[i].segments
end

-- showChanging shows the hidden entries that a set of scores is about to change, as lib/scoring.lua has them.
function hiding.showChanging(s)
  for i, old in ipairs(s.olds) do
    if old and old.unrankedSegments and isReranked(s, i) then hiding.show(s, old) end
  end
end

-- hideChanged then hides those whose users are hidden.
function hiding.hideChanged(s, users)
  for i, sanction in ipairs(#s.olds > 0 and redis.call('HMGET', s.board.hidden, unpack(users)) or {}) do
    local old = s.olds[i]
    local changed = isReranked(s, i) and (s.news[i] or old)
    if changed and sanction then hiding.hide(s, changed) end
    local hasSwitched = changed and old and (old.unrankedSegments ~= nil) ~= (sanction ~= false)
    if hasSwitched then s.board.topChanged = true end
  end
end

return hiding
