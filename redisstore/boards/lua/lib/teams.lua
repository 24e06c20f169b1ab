-- The teams of open standings. `s.teams` is a teamsArg, and once it is open also their ranking, as in lib/standings.lua.
--
-- A team has an `id`, a `stamp`, the number of its `givers`, who are the listed users with a share in it, and the `total`
-- of those shares. It is listed while it has a giver, and keeps its stamp when it has none. Changes are first
-- planned, so that a score can still be refused, then adopted, and then saved.
--
-- A team's record is its stamp, and then its givers and the two numbers of its total, with spaces between.

local clamp = include('clamp')
local exact = include('exact')
local member = include('member')
local scored = include('scored')
local total = include('total')

local teams = {}

-- This field of the teams' records, which is no team's, says that an import has brought their final scores.
local IMPORTED_FINAL = ''

-- open tells whether the teams' keys belong together.
function teams.open(s)
  local r, keys = s.teams, s.keys
  r.board, r.layout, r.ties, r.keys = s.board, scored, s.ties, {entries = keys.teams, scores = keys.teamscores}
  r.hasMetadata, r.hasSegments = false, false
  r.total, r.known, r.unsaved = redis.call('ZCARD', keys.teams), {}, {}
  local records, givers = redis.call('HLEN', keys.teamtotals), redis.call('HLEN', keys.shares)
  if r.total > records or r.total > 0 and givers == 0 and not s.finalAt then return false end
  return s.ties ~= 'DENSE' or (r.total == 0) == (redis.call('ZCARD', keys.teamscores) == 0)
end

-- among returns the team among segments, which are one on each line or false for none.
function teams.among(s, segments)
  local prefix = s.teams.prefix
  for segment in string.gmatch(segments or '', '[^\n]+') do
    if string.sub(segment, 1, #prefix) == prefix then return segment end
  end
  return nil
end

-- areFinal tells whether nothing may change them any more.
function teams.areFinal(s)
  if not s.finalAt then return false end
  if include('final').isInForce(s) then return true end
  return s.board.importing and redis.call('HEXISTS', s.keys.teamtotals, IMPORTED_FINAL) == 1
end

-- expectFinalScores comes when an import first says that the teams were final. It drops those that followed from shares.
function teams.expectFinalScores(s)
  if teams.areFinal(s) then return end
  for _, key in pairs({s.keys.teams, s.keys.teamtotals, s.keys.teamscores}) do redis.call('UNLINK', key) end
  teams.forget(s)
  redis.call('HSET', s.keys.teamtotals, IMPORTED_FINAL, '')
end

-- Moderation is never refused, and so can take a total out of range. The ranking then has the nearest score.
local function valueOf(s, team)
  return s.teams.sign * clamp(total.nearest(team.total))
end

-- rowOf returns a listed team as an entry of the ranking, or false.
function teams.rowOf(s, team)
  if team.givers == 0 then return false end
  local value = valueOf(s, team)
  return {user = team.id, stamp = team.stamp, member = team.stamp .. team.id, value = value, score = exact(value)}
end

-- named returns a team with the changes that have been adopted. One that was never listed has no stamp.
function teams.named(s, id)
  local known = s.teams.known
  if known[id] then return known[id] end
  local team = {id = id, givers = 0, total = total.ZERO}
  local record = id ~= IMPORTED_FINAL and redis.call('HGET', s.keys.teamtotals, id)
  if record then
    local givers, billions, millionths = string.match(record, '(%S+) (%S+) (%S+)', member.STAMP_BYTES + 1)
    team.stamp, team.givers = string.sub(record, 1, member.STAMP_BYTES), tonumber(givers)
    team.total = {billions = tonumber(billions), millionths = tonumber(millionths)}
  end
  known[id] = team
  return team
end

-- withShare returns a team in which a user's share has gone from some points to others. Either is nil for no share.
local function withShare(old, from, to)
  local team = {id = old.id, stamp = old.stamp, givers = old.givers + (to and 1 or 0) - (from and 1 or 0)}
  team.total = total.plus(total.plus(old.total, -(from or 0)), to or 0)
  team.gain, team.isNewlyListed = (to or 0) - (from or 0), old.givers == 0
  return team
end

-- plan returns the teams that change as a user's shares count `before` and `after`. A hidden user's count as an empty list.
function teams.plan(s, before, after)
  local was, changed = {}, {}
  for _, share in ipairs(before) do was[share.team] = share.points end
  for _, share in ipairs(after) do
    local id = share.team
    if was[id] ~= share.points then changed[#changed + 1] = withShare(teams.named(s, id), was[id], share.points) end
    was[id] = nil
  end
  for id, points in pairs(was) do changed[#changed + 1] = withShare(teams.named(s, id), points, nil) end
  return changed
end

-- overflows tells whether a plan takes a team out of range, or further out.
function teams.overflows(changed)
  for _, team in ipairs(changed) do
    local points = total.nearest(team.total)
    if points ~= clamp(points) and points * team.gain > 0 then return true end
  end
  return false
end

-- restamp gives the teams that a score changes or lists its sequence, and its date or else the time now.
-- No team's time goes back.
function teams.restamp(s, changed, sequence, date)
  for _, team in ipairs(changed) do
    if team.gain ~= 0 or team.isNewlyListed then
      local at = date or include('entries').timeAfterTies(s.teams, {value = valueOf(s, team)}, s.board.now)
      team.stamp = member.stamp(team.stamp and math.max(at, member.reachedAt(team.stamp)) or at, sequence)
    end
  end
end

-- adopt takes a plan. A team with no stamp yet gets the given one.
function teams.adopt(s, changed, stamp)
  local r = s.teams
  for _, team in ipairs(changed) do
    r.unsaved[team.id] = r.unsaved[team.id] or teams.named(s, team.id)
    team.stamp = team.stamp or stamp
    r.known[team.id] = team
  end
end

-- forget drops the changes that have been adopted and not saved.
function teams.forget(s)
  s.teams.known, s.teams.unsaved = {}, {}
end

-- moveRow adds before it removes, or a ranking of one team would lose its deadline.
local function moveRow(r, old, new)
  if new then redis.call('ZADD', r.keys.entries, new.score, new.member) end
  if old and not (new and new.member == old.member) then redis.call('ZREM', r.keys.entries, old.member) end
  if r.ties == 'DENSE' and new then scored.addSortKey(r, new) end
  if r.ties == 'DENSE' and old then scored.dropSortKey(r, old) end
end

function teams.save(s)
  local r = s.teams
  for id, old in pairs(r.unsaved) do
    local new = r.known[id]
    local record = new.stamp .. exact(new.givers) .. ' ' .. exact(new.total.billions) .. ' ' .. exact(new.total.millionths)
    redis.call('HSET', s.keys.teamtotals, id, record)
    moveRow(r, teams.rowOf(s, old), teams.rowOf(s, new))
  end
  r.unsaved = {}
end

return teams
