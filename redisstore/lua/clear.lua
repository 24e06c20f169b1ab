-- Removes the views in a range of time, or all of them for good.
--
-- KEYS, ARGV: as in lib/history.lua, then as named below ('' for no bound)
-- Returns how many were removed.

local since, before = tonumber(ARGV[4]), tonumber(ARGV[5])

local now, count = clock(), nil
if since or before then
  trim()
  count = drop(redis.call('ZRANGEBYSCORE', views, (since or 0) * 1000, before and before * 1000 - 1 or '+inf'))
else
  count = visible()
  -- A view from this very millisecond must not come back either.
  local mark = math.max(now, (newestMillis() or 0) + 1, clearedAt() or 0)
  redis.call('UNLINK', views, metadata)
  redis.call('SET', cleared, mark)
end
finish(now)
return count
