-- The questions that read.lua is asked less often. `item` is a `question` of read_questions.go,
-- about the ranking `r` of the standings `s`.

local bareEntryOf = include('bareEntryOf')
local details = include('details')
local standings = include('standings')
local verdict = include('verdict')

local questions = {}

-- answer puts the fields of a readAnswer in their order. `run` is a list of what standings.run returns.
local function answer(a)
  local run = a.run or {a.index or 0, a.rank or 0, a.members or {}, false}
  local cohort = a.cohort and {a.cohort.number or 0, a.cohort.tier, a.cohort.count or 0}
  return verdict.ok(cohort or false, a.scattered or false, unpack(run))
end

local function among(s, r, item)
  local rows, users, indexes, ranks, n = {}, {}, {}, {}, 0
  for _, entry in ipairs(standings.findEach(s, item.users, bareEntryOf)) do
    local stored, score
    if entry then stored, score = r.layout.memberOf(r, entry) end
    local index = entry and redis.call('ZRANK', r.keys.entries, stored)
    if index then
      n, index = n + 1, index - (r.offset or 0)
      rows[2 * n - 1], rows[2 * n] = stored, score
      users[n], indexes[n], ranks[n] = entry.user, index, standings.rankOf(r, index, entry)
    end
  end
  return answer{scattered = {indexes, ranks}, run = {0, 0, rows, n > 0 and details.ofUsers(s, users)}}
end

local function page(s, r, item)
  local size = item.size or 0
  local from = item.after and r.layout.countBefore(r, item.after, true) or math.min(item.offset or 0, r.total)
  local to = item.before and r.layout.countBefore(r, item.before) or r.total
  if item.backward then from = math.max(from, to - size) end
  return answer{run = {standings.run(s, r, from, math.min(size, to - from))}}
end

local function ahead(s, r, item)
  local entry = standings.find(s, item.user)
  local index = entry and standings.indexOf(r, entry)
  if not index then return answer{} end
  local better = r.ties == 'FIRST_TO_REACH' and index or r.layout.countBetter(r, r.keys.entries, entry)
  if better == 0 then return answer{} end
  return answer{run = {standings.run(s, r, better - 1, 1)}}
end

-- A new entry would follow all that it ties with.
local function rank(_, r, item)
  local index = r.layout.countBetter(r, r.keys.entries, item.sortKey, true)
  return answer{index = index, rank = standings.rankOf(r, index, item.sortKey)}
end

local function cohort(s, _, item)
  local cohorts, found = include('cohorts'), nil
  if item.number then
    found = cohorts.at(s, item.number)
  elseif standings.find(s, item.user) then
    found = cohorts.of(s, item.user)
  end
  if not found then return answer{} end
  local group = include('groups').open(s, cohorts.groupName(found))
  found.count = group.total
  return answer{cohort = found, run = {standings.run(s, group, 0, item.size or 0)}}
end

local function tier(s, _, item)
  local seated = include('cohorts').of(s, item.user)
  return answer{cohort = seated or {tier = include('tiers').of(s.board.tiers, item.user, s.league.period)}}
end

local function score(s, _, item)
  local entry = standings.findAny(s, item.user)
  if not entry then return answer{} end
  return answer{members = {s.layout.memberOf(s, entry)}}
end

local function teamRows(s, from, count)
  return answer{run = {standings.run(s.teams, s.teams, from, count)}}
end

local function teams(s, _, item)
  return teamRows(s, item.offset or 0, item.size or 0)
end

local function teamCount(s)
  return answer{index = s.teams.total}
end

-- teamOf returns the team of a user's entry, or else of their own segments.
local function teamOf(s, user)
  local entry = standings.findAny(s, user)
  local teamAmong = include('teams').among
  return entry and teamAmong(s, include('segments').of(s, entry)) or teamAmong(s, redis.call('HGET', s.board.ownSegments, user))
end

local function team(s, _, item)
  local id = item.team or teamOf(s, item.user)
  local row = id and include('teams').rowOf(s, include('teams').named(s, id))
  local index = row and standings.indexOf(s.teams, row)
  return index and teamRows(s, index, 1) or answer{}
end

local byKind = {
  among = among, page = page, ahead = ahead, rank = rank, cohort = cohort, tier = tier, score = score,
  teams = teams, team = team, teamCount = teamCount,
}

function questions.answer(s, r, item)
  return byKind[item.kind](s, r, item)
end

return questions
