-- Answers questions about one standings, all at one moment. Order, ties, calendar and
-- league are fixed for a generation, so it checks nothing else. See read.go.

local board = include('board')
local common = include('common')
local standings = include('standings')
local verdict = include('verdict')

local exists, revision, topVersion = board.hasGeneration(args.board, args.generation)
if not exists then return verdict.gone() end
local s = args.standings
if not standings.open(s) then return verdict.refused('damaged') end
local r = args.segment and include('groups').open(s, args.segment) or s

local NO_ROWS = {0, 0, {}, {}}

-- locate returns a user's index in the ranking and their entry, or false.
local function locate(user)
  local entry = standings.find(s, user)
  return entry and standings.indexOf(r, entry), entry
end

-- indexOfUser saves a call in the whole standings, where `stamps` holds all of a member but the user.
local function indexOfUser(user)
  if r ~= s then return (locate(user)) end
  local lead = redis.call('HGET', s.stamps, user)
  return lead and redis.call('ZRANK', s.entries, lead .. user)
end

-- Each of these answers one kind of question with a run, and perhaps a cohort.
local ask = {}

-- around slides the window near either end, to keep it full.
function ask.around(item)
  local index, above = indexOfUser(item.user), item.above or 0
  if not index then return NO_ROWS end
  local count = above + 1 + (item.below or 0)
  return standings.run(s, r, math.max(0, math.min(index - above, r.total - count)), count)
end

function ask.page(item)
  local size = item.size or 0
  local from = item.after and r.layout.countBefore(r, item.after, true) or math.min(item.offset or 0, r.total)
  local to = item.before and r.layout.countBefore(r, item.before) or r.total
  if item.backward then from = math.max(from, to - size) end
  return standings.run(s, r, from, math.min(size, to - from))
end

function ask.ahead(item)
  local index, entry = locate(item.user)
  if not index then return NO_ROWS end
  local better = r.ties == 'FIRST_TO_REACH' and index or r.layout.countBetter(r, r.entries, entry)
  return better > 0 and standings.run(s, r, better - 1, 1) or NO_ROWS
end

-- A new entry would follow all that it ties with.
function ask.rank(item)
  local index = r.layout.countBetter(r, r.entries, item.result, true)
  return {index, standings.rankOf(r, index, item.result), {}, {}}
end

function ask.cohort(item)
  local cohorts, cohort = include('cohorts'), nil
  if item.number then
    cohort = cohorts.at(s, item.number)
  elseif standings.find(s, item.user) then
    cohort = cohorts.of(s, item.user)
  end
  if not cohort then return NO_ROWS end
  local group = include('groups').open(s, cohorts.groupName(cohort))
  return standings.run(s, group, 0, item.size or 0), {cohort.number, cohort.tier, group.total}
end

function ask.tier(item)
  local cohort = include('cohorts').of(s, item.user)
  return NO_ROWS, {0, cohort and cohort.tier or include('tiers').of(s.league.tiers, item.user, s.league.period), 0}
end

local answers = {}
for i, item in ipairs(items) do
  local run, cohort = ask[item.kind or 'around'](item)
  answers[i] = verdict.ok(run, cohort or false)
end

-- Standings expire with no change of version, so a cached top must also have rows behind it.
local cacheHolds = args.cachedVersion == topVersion and r.total > 0
local top = args.top > 0 and not cacheHolds and standings.run(s, r, 0, args.top)
return verdict.ok({common.clock(), revision, r.total, topVersion, top}, answers)
