-- How often a user has done something in a span of time, which starts with the first time. `list` is of allowanceArgs.
-- A key holds the count, a space, and the end of the span.

local exact = include('exact')

local allowances = {}

-- check returns the name of the first allowance that has no room and the milliseconds
-- until it has, or nil. Unlike GET, MGET does not fail on a key of another type.
function allowances.check(list, now)
  for _, a in ipairs(list) do
    local count, ends = string.match(redis.call('MGET', a.key)[1] or '', '^(%d+) (%d+)$')
    a.count, a.left = 0, a.millis
    if count and tonumber(ends) > now then a.count, a.left = tonumber(count), tonumber(ends) - now end
    if a.count >= a.most then return {a.name, a.left} end
  end
  return nil
end

-- spend comes after check, and counts one more against each.
function allowances.spend(list, now)
  for _, a in ipairs(list) do
    redis.call('SET', a.key, exact(a.count + 1) .. ' ' .. exact(now + a.left), 'PX', exact(a.left))
  end
end

return allowances
