-- Answers questions about one standings, all at one moment. Order, ties and calendar
-- are fixed for a generation, so it checks nothing else. See read.go.

local board = include('board')
local common = include('common')
local seek = include('seek')
local standings = include('standings')
local verdict = include('verdict')

local exists, revision, topVersion = board.hasGeneration(args.board, args.generation)
if not exists then return verdict.gone() end
local s = args.standings
if not standings.open(s) then return verdict.refused('damaged') end
local total = s.total

-- around slides the window near either end, to keep it full.
local function around(user, above, below)
  local stored = standings.memberOf(s, user)
  local index = stored and redis.call('ZRANK', s.entries, stored)
  if not index then return standings.run(s, 0, 0) end
  local count = above + 1 + below
  return standings.run(s, math.max(0, math.min(index - above, total - count)), count)
end

local function page(asked)
  local from = asked.after and seek.countBefore(s.entries, asked.after, true) or math.min(asked.offset, total)
  local to = asked.before and seek.countBefore(s.entries, asked.before) or total
  if asked.backward then from = math.max(from, to - asked.size) end
  return standings.run(s, from, math.min(asked.size, to - from))
end

local answers = {}
for i, item in ipairs(items) do
  if item.page then
    answers[i] = verdict.ok(page(item.page))
  else
    answers[i] = verdict.ok(around(item.user, item.above or 0, item.below or 0))
  end
end

-- Standings expire with no change of version, so a cached top must also have rows behind it.
local cacheHolds = args.cachedVersion == topVersion and total > 0
local top = args.top > 0 and not cacheHolds and {standings.run(s, 0, args.top)}
return verdict.ok({common.clock(), revision, total, topVersion, top}, answers)
