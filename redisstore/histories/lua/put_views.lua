-- Stores many views with the scores given, and trims the history.
-- In: putViewsArgs (import.go).

local exact = include('exact')
local history = include('history')
local readClock = include('readClock')
local verdict = include('verdict')

local h = args.history
local paused, clearedAt = history.barriers(h)

-- keptOut applies the rules for late views: a pause, a clearing, a mark or a view that is no older wins.
local function keptOut(view)
  local millis, old = math.floor(view.score / 1000), redis.call('ZSCORE', h.views, view.id)
  return paused or millis < (clearedAt or 0) or (old and history.millisOf(old) >= millis)
    or h.marks and include('removalMarks').bar(h, view.id, millis)
end

local taken = false
for _, view in ipairs(args.views) do
  if not (args.late and keptOut(view)) then
    history.put(h, view.id, exact(view.score), view.metadata)
    taken = true
  end
end
if taken then
  history.trim(h)
  history.finish(h, readClock(), clearedAt)
end
return verdict.ok()
