-- What a set of scores does to teams, for submit.lua. lib/scoring.lua describes a set and its stretches.
-- A stretch gains `newShares`: by each score's number, its user's shares as they are to be stored, if they change.

local shares = include('shares')
local teams = include('teams')

local teamScores = {}

local NONE = {}

-- teamOf returns the team of an entry once a score's segments have applied. `stored` are those of a listed entry.
local function teamOf(s, i, stored)
  local old, new, stay = s.olds[i], s.news[i], s.stays[i]
  local given = new and new.segments or stay and stay.segments or old and old.unrankedSegments
  return teams.among(s, given and table.concat(given, '\n') or stored)
end

-- planIn returns what a score would do in a stretch: the user's new `shares`, and the teams that are `changed`.
local function planIn(s, set, i, stored, isHidden)
  local item, old, new, sign = set.items[i], s.olds[i], s.news[i], s.teams.sign
  local team, before = teamOf(s, i, stored.segments[i]), shares.decode(stored.shares[i])
  local after
  if item.operator then
    after = shares.afterSetting(before, team, old and sign * old.value, sign * (new or old).value)
  else
    after = shares.afterScore(before, team, sign * item.score)
  end

  local wasListed = old and not old.unrankedSegments
  local isListed = wasListed
  if new or s.stays[i] and s.stays[i].segments then isListed = not isHidden end -- as in hiding.hideChanged
  local changed = teams.plan(s, wasListed and before or NONE, isListed and after or NONE)
  -- A score that completes a hiding or a showing counts as a hidden user's.
  local counts = isListed and (wasListed or not old)
  if counts then teams.restamp(s, changed, set.sequence + i, item.at and item.at <= s.board.now and item.at) end
  return {shares = shares.encode(after), changed = changed, overflows = counts and teams.overflows(changed)}
end

-- decide comes after all else that can refuse a score, since a team's range depends on the scores before. It writes nothing.
function teamScores.decide(stretches, set)
  local b, open, stored = stretches[1].board, {}, {}
  for _, s in ipairs(stretches) do
    s.newShares = {}
    if #s.olds > 0 then
      open[#open + 1] = s
      stored[s] = {
        shares = redis.call('HMGET', s.keys.shares, unpack(set.users)),
        segments = s.hasSegments and redis.call('HMGET', s.keys.segments, unpack(set.users)) or NONE,
      }
    end
  end
  local hidden = b.usesHiding and redis.call('HMGET', b.hidden, unpack(set.users)) or NONE
  for i = 1, #set.items do
    local plans = {}
    for n, s in ipairs(set.skipped[i] and NONE or open) do
      plans[n] = planIn(s, set, i, stored[s], hidden[i])
      if plans[n].overflows then set.skipped[i] = {'teamOverflow', 0} end
    end
    for n, s in ipairs(set.skipped[i] and NONE or open) do
      teams.adopt(s, plans[n].changed, (s.news[i] or s.olds[i]).stamp)
      if plans[n].shares ~= (stored[s].shares[i] or '') then s.newShares[i] = plans[n].shares end
    end
  end
end

-- write stores what was decided, unless Redis is full, which refuses all the scores that would change anything.
function teamScores.write(s, set, mayWrite)
  if not mayWrite then return teams.forget(s) end
  local fields = {}
  for i, text in pairs(s.newShares) do
    fields[#fields + 1] = set.users[i]
    fields[#fields + 1] = text
  end
  if #fields > 0 then
    redis.call('HSET', s.keys.shares, unpack(fields))
    s.changed = true
  end
  teams.save(s)
end

return teamScores
