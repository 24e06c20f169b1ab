-- How often a user has done something in a window, which starts with the first time. `a` is an allowanceArg.

local exact = include('exact')

local allowances = {}

-- wait returns the milliseconds until the allowance has room, or nil if it has now.
function allowances.wait(a, now)
  local count, ends = string.match(redis.call('GET', a.key) or '', '^(%d+) (%d+)$')
  a.count, a.left = 0, a.millis
  if count and tonumber(ends) > now then a.count, a.left = tonumber(count), tonumber(ends) - now end
  return a.count >= a.most and a.left or nil
end

-- spend comes after wait, and returns the command that counts one more.
function allowances.spend(a, now)
  return 'SET', a.key, exact(a.count + 1) .. ' ' .. exact(now + a.left), 'PX', exact(a.left)
end

return allowances
