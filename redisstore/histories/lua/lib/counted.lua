-- The items that count one user as a viewer. `h` is a history as record.lua opens it.
--
-- A member is an item's digest, and its score is the last window that counts the user for that item.
-- Removing and clearing views leave it alone, or a user could count again.

local exact = include('exact')

local counted = {}

local DAY = 86400000

local function lastWindow(key, digests)
  local last = 0
  for _, score in ipairs(redis.call('ZMSCORE', key, unpack(digests))) do
    last = math.max(last, tonumber(score or '0'))
  end
  return last
end

-- tidy drops the items that count the user no more, and makes the key outlast the others.
local function tidy(key, today, lifetime, now)
  local ended = redis.call('ZRANGEBYSCORE', key, '-inf', exact(today - 1))
  if #ended > 0 then redis.call('ZREM', key, unpack(ended)) end
  redis.call('PEXPIREAT', key, exact(now + lifetime))
end

-- note makes a visit's item count the user. It returns the windows that did not yet, as a windowRange, or nil for none.
-- `rules` is a countingArg.
function counted.note(h, key, rules, item)
  local today = math.floor(h.now / DAY)
  local last = item.countedUntil or math.floor(math.min(item.viewedAt or h.now, h.now) / DAY) + rules.days - 1
  local before = lastWindow(key, item.digests)
  if last < today or last <= before then return nil end
  -- Nothing makes room, since an item that was forgotten would count the user again.
  if before < today and redis.call('ZCOUNT', key, exact(today), '+inf') >= rules.most then return nil end

  redis.call('ZADD', key, exact(last), item.digests[1]) -- before any removal, so that a full Redis refuses it
  if not h.isTidy then tidy(key, today, rules.lifetime, h.now) end
  h.isTidy = true
  return {before, last}
end

return counted
