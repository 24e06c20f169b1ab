-- Answers questions about one standings, all at one moment. Order, ties, calendar and
-- league are fixed for a generation, so it checks nothing else.
-- In: readArgs (read.go) and questions (read_questions.go). Out: a readReply, and a readAnswer for each question.

local board = include('board')
local readClock = include('readClock')
local standings = include('standings')
local verdict = include('verdict')

local b, s = board.openToRead(args.board), args.standings
if not b then return verdict.gone() end
if args.segment then b.usesSegments = true end -- a segment can be read before it has an entry
if not standings.open(b, s) then return verdict.refused('damaged') end
if args.results and not include('results').open(s) then return verdict.refused('damaged') end
local r = args.segment and include('groups').open(s, args.segment) or s

-- indexOfUser saves a call in the whole standings, where `stamps` holds all of a member but the user.
local function indexOfUser(user)
  if r == s then
    local lead = standings.leadOf(s, user)
    return lead and redis.call('ZRANK', s.keys.entries, lead .. user)
  end
  local entry = standings.find(s, user)
  return entry and standings.indexOf(r, entry)
end

-- around slides its rows near either end, to keep them full.
local function around(user, above, below)
  local index, count = indexOfUser(user), above + 1 + below
  if not index then return standings.run(s, r, 0, 0) end
  return standings.run(s, r, math.max(0, math.min(index - above, r.total - count)), count)
end

local function resultsPage(item)
  local results = include('results')
  if not item.user then return results.page(s, item.offset or 0, item.size or 0) end
  local position, entry = results.positionOf(s, item.user)
  local counts = position and position <= s.finalCount -- not so that of an import which has yet to end
  return counts and results.rowAt(s, position, entry) or results.page(s, 0, 0)
end

local answers = {}
for i, item in ipairs(items) do
  if item.kind == 'results' or item.kind == 'result' then
    answers[i] = verdict.ok(false, false, 0, 0, {}, false, resultsPage(item))
  elseif item.kind then
    answers[i] = include('questions').answer(s, r, item)
  else
    answers[i] = verdict.ok(false, false, around(item.user, item.above or 0, item.below or 0))
  end
end

-- Standings expire with no change of version, so a cached top must also have rows behind it.
local cacheHolds = args.cachedVersion == b.top and r.total > 0
local top = args.top > 0 and not cacheHolds and {standings.run(s, r, 0, args.top)}
local now = readClock()
local final = args.results and include('final').state(s, now) or false
return verdict.ok({now, b.revision, r.total, b.top, top, final}, answers)
