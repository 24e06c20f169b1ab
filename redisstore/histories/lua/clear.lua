-- Removes the views in a span of time, or all of them for good.
-- In: clearArgs (views_remove.go). Out: how many views it removed.

local exact = include('exact')
local history = include('history')
local readClock = include('readClock')
local removalMarks = include('removalMarks')
local verdict = include('verdict')

local h, now = args.history, readClock()
local _, clearedAt = history.barriers(h)

local function clearSpan(since, before)
  redis.call('ZREM', h.views, '') -- no item's id, but a script that removes first may write to a full Redis
  history.trim(h)
  local markedAt = args.forGood and removalMarks.spanTime(h, now)
  local upToNow = math.min(before or math.huge, math.max(now, history.newestMillis(h) or 0) + 1)
  local count = history.drop(h, redis.call('ZRANGEBYSCORE', h.views, since * 1000, upToNow * 1000 - 1))
  if before then include('metadata').clear(h, since, before) end
  if markedAt and since < upToNow then removalMarks.addSpan(h, since, upToNow, markedAt) end
  return count
end

local function clearAll()
  local count = history.visible(h)
  -- A view from this very millisecond must not come back either.
  clearedAt = math.max(now, (history.newestMillis(h) or 0) + 1, clearedAt or 0, removalMarks.forget(h))
  redis.call('UNLINK', h.views, h.metadata)
  redis.call('SET', h.cleared, exact(clearedAt))
  return count
end

if args.forGood and h.guest and not include('guests').admit(h.guest, now) then return verdict.refused('crowded') end
local count = (args.since or args.before) and clearSpan(args.since or 0, args.before) or clearAll()
history.finish(h, now, clearedAt)
return verdict.ok(count)
