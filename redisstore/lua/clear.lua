-- Removes the views in a range of time, or all of them for good. See record.go.

local common = include('common')
local history = include('history')
local verdict = include('verdict')

local h, now = args.history, common.clock()
local _, clearedAt = history.barriers(h)
local count
if args.since or args.before then
  history.trim(h)
  local last = args.before and args.before * 1000 - 1 or '+inf'
  count = history.drop(h, redis.call('ZRANGEBYSCORE', h.views, (args.since or 0) * 1000, last))
else
  count = history.visible(h)
  -- A view from this very millisecond must not come back either.
  clearedAt = math.max(now, (history.newestMillis(h) or 0) + 1, clearedAt or 0)
  redis.call('UNLINK', h.views, h.metadata)
  redis.call('SET', h.cleared, common.exact(clearedAt))
end
history.finish(h, now, clearedAt)
return verdict.ok(count)
