-- The items that count one user as a viewer. `h` is a history as record.lua opens it.
--
-- A member is an item's digest, and its score is the last window that counts the user for that item. The first
-- member, with the score 0, is the generation of the list's counts that the digests belong to.
-- Removing and clearing views leave all this alone, or a user could count again.

local exact = include('exact')

local counted = {}

local DAY = 86400000

-- lastWindow returns the last window that counts the user for an item, and whether any item of this generation does.
local function lastWindow(key, generation, digests)
  local last, scores = 0, redis.call('ZMSCORE', key, generation, unpack(digests))
  for i = 2, #scores do last = math.max(last, tonumber(scores[i] or '0')) end
  return last, scores[1] ~= false
end

-- tidy drops the items that count the user no more, and makes the key outlast the others. Its deadline
-- is a day's end, since one that told the time of a view could be matched with that of an item's count.
local function tidy(key, today, days)
  local ended = redis.call('ZRANGEBYSCORE', key, '1', exact(today - 1))
  if #ended > 0 then redis.call('ZREM', key, unpack(ended)) end
  redis.call('PEXPIREAT', key, exact((today + days) * DAY))
end

-- note makes a visit's item count the user. It returns the windows that did not yet, as a windowRange, or nil for none.
-- `rules` is a countingArg.
function counted.note(h, key, rules, item)
  local today = math.floor(h.now / DAY)
  local last = item.countedUntil or math.floor(math.min(item.viewedAt or h.now, h.now) / DAY) + rules.days - 1
  if last < today then return nil end
  local before, hasAny = lastWindow(key, rules.generation, item.digests)
  if last <= before then return nil end
  if not hasAny then
    -- An earlier generation's digests would take up the room. But an UNLINK of nothing would let a new key into a full Redis.
    if redis.call('EXISTS', key) == 1 then redis.call('UNLINK', key) end
  elseif before < today and redis.call('ZCOUNT', key, exact(today), '+inf') >= rules.most then
    return nil -- nothing makes room, since an item that was forgotten would count the user again
  end

  redis.call('ZADD', key, '0', rules.generation, exact(last), item.digests[1])
  if not h.isTidy then tidy(key, today, rules.days) end
  h.isTidy = true
  return {before, last}
end

return counted
