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

-- indexOfUser saves a call in the whole standings, where `stamps` holds all of a member but the user.
local function indexOfUser(user)
  if r == s then
    local lead = redis.call('HGET', s.stamps, user)
    return lead and redis.call('ZRANK', s.entries, lead .. user)
  end
  local entry = standings.find(s, user)
  return entry and standings.indexOf(r, entry)
end

-- around slides the window near either end, to keep it full.
local function around(user, above, below)
  local index, count = indexOfUser(user), above + 1 + below
  if not index then return standings.run(s, r, 0, 0) end
  return standings.run(s, r, math.max(0, math.min(index - above, r.total - count)), count)
end

local answers = {}
for i, item in ipairs(items) do
  if item.kind then
    answers[i] = verdict.ok(include('questions').answer(s, r, item))
  else
    answers[i] = verdict.ok(false, around(item.user, item.above or 0, item.below or 0))
  end
end

-- Standings expire with no change of version, so a cached top must also have rows behind it.
local cacheHolds = args.cachedVersion == topVersion and r.total > 0
local top = args.top > 0 and not cacheHolds and {standings.run(s, r, 0, args.top)}
local now = common.clock()
local results = args.positions and include('final').read(args.board, s, args.positions, now) or false
return verdict.ok({now, revision, r.total, topVersion, top, results}, answers)
