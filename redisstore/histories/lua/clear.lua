-- Removes the views in a span of time, or all of them for good. See remove_views.go.

local common = include('common')
local history = include('history')
local marks = include('marks')
local verdict = include('verdict')

local h, now = args.history, common.clock()
local _, clearedAt = history.barriers(h)

local function clearSpan(since, before)
  history.trim(h)
  local markedAt = args.forGood and marks.spanTime(h, now)
  local upToNow = math.min(before or math.huge, math.max(now, history.newestMillis(h) or 0) + 1)
  local count = history.drop(h, redis.call('ZRANGEBYSCORE', h.views, since * 1000, upToNow * 1000 - 1))
  if markedAt and since < upToNow then marks.addSpan(h, since, upToNow, markedAt) end
  return count
end

local function clearAll()
  if h.guest then include('guests').begin(h.guest, now) end -- first, so that a full Redis takes no new guest
  local count = history.visible(h)
  -- A view from this very millisecond must not come back either.
  clearedAt = math.max(now, (history.newestMillis(h) or 0) + 1, clearedAt or 0, h.marks and marks.forget(h) or 0)
  redis.call('UNLINK', h.views, h.metadata)
  redis.call('SET', h.cleared, common.exact(clearedAt))
  return count
end

local count = (args.since or args.before) and clearSpan(args.since or 0, args.before) or clearAll()
history.finish(h, now, clearedAt)
return verdict.ok(count)
