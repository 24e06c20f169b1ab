-- The questions that read.lua is asked less often. `item` is a `question` of questions.go,
-- about the ranking `r` of the standings `s`. Each returns the values of a readAnswer:
-- a cohort or false, and then a run.

local standings = include('standings')

local questions = {}

local function noRows(cohort)
  return cohort or false, 0, 0, {}, false
end

local function page(s, r, item)
  local size = item.size or 0
  local from = item.after and r.layout.countBefore(r, item.after, true) or math.min(item.offset or 0, r.total)
  local to = item.before and r.layout.countBefore(r, item.before) or r.total
  if item.backward then from = math.max(from, to - size) end
  return false, standings.run(s, r, from, math.min(size, to - from))
end

local function ahead(s, r, item)
  local entry = standings.find(s, item.user)
  local index = entry and standings.indexOf(r, entry)
  if not index then return noRows() end
  local better = r.ties == 'FIRST_TO_REACH' and index or r.layout.countBetter(r, r.entries, entry)
  if better == 0 then return noRows() end
  return false, standings.run(s, r, better - 1, 1)
end

-- A new entry would follow all that it ties with.
local function rank(_, r, item)
  local index = r.layout.countBetter(r, r.entries, item.result, true)
  return false, index, standings.rankOf(r, index, item.result), {}, false
end

local function cohort(s, _, item)
  local cohorts, found = include('cohorts'), nil
  if item.number then
    found = cohorts.at(s, item.number)
  elseif standings.find(s, item.user) then
    found = cohorts.of(s, item.user)
  end
  if not found then return noRows() end
  local group = include('groups').open(s, cohorts.groupName(found))
  return {found.number, found.tier, group.total}, standings.run(s, group, 0, item.size or 0)
end

local function tier(s, _, item)
  local seated = include('cohorts').of(s, item.user)
  return noRows({0, seated and seated.tier or include('tiers').of(s.league.tiers, item.user, s.league.period), 0})
end

local function score(s, _, item)
  local entry = standings.findAny(s, item.user)
  if not entry then return noRows() end
  return false, 0, 0, {s.layout.memberOf(s, entry)}, false
end

local byKind = {page = page, ahead = ahead, rank = rank, cohort = cohort, tier = tier, score = score}

function questions.answer(s, r, item)
  return byKind[item.kind](s, r, item)
end

return questions
