-- What a guest may store, and the one deadline of all their keys. `g` is a guestArg.

local exact = include('exact')
local expireAt = include('expireAt')
local history = include('history')

local guests = {}

-- hasRoom is false in the last tenth of maxmemory, which is kept for scores and accounts.
function guests.hasRoom()
  local info = redis.pcall('INFO', 'memory')
  if type(info) ~= 'string' then return true end -- it is the embedded store, or the user may not ask
  local most = tonumber(string.match(info, 'maxmemory:(%d+)') or '0')
  return most == 0 or tonumber(string.match(info, 'used_memory:(%d+)')) < 0.9 * most
end

local function storedDeadline(g)
  return tonumber(redis.call('GET', g.deadline) or '0')
end

-- keepUntil moves the deadline, but never back.
function guests.keepUntil(g, deadline, now)
  if deadline <= storedDeadline(g) then return end
  redis.call('SET', g.deadline, exact(deadline))
  expireAt({g.deadline}, deadline, now)
end

-- renew comes with a view.
function guests.renew(g, now)
  guests.keepUntil(g, now + g.lifetime, now)
end

-- admit comes before any other write that stores something. It fails only for a new guest who finds no room.
function guests.admit(g, now)
  if storedDeadline(g) > 0 then return true end
  if not guests.hasRoom() then return false end
  guests.renew(g, now)
  return true
end

-- deadline returns when all the guest's keys expire at the latest.
function guests.deadline(g, now)
  local deadline = storedDeadline(g)
  return deadline == 0 and now + g.lifetime or deadline
end

-- expire gives every key the deadline, or its list's if that comes first.
function guests.expire(g, now)
  local deadline = guests.deadline(g, now)
  expireAt({g.paused}, deadline, now)
  for _, h in ipairs(g.histories) do
    local _, clearedAt = history.barriers(h)
    history.expire(h, now, clearedAt, {latest = deadline})
  end
end

return guests
