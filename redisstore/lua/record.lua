-- Records views in one history, in order. It answers each with its item's view as
-- the history then holds it. See record.go.

local common = include('common')
local history = include('history')
local verdict = include('verdict')

local h, now = args.history, common.clock()
local paused, clearedAt = history.barriers(h)

-- scoreFor returns the score that puts a view ahead of all others with its time,
-- or nil if the item has a newer view.
local function scoreFor(id, millis)
  local first, last = millis * 1000, millis * 1000 + 999
  if redis.call('ZCOUNT', h.views, first, '+inf') == 0 then return first end
  local old = redis.call('ZSCORE', h.views, id)
  if old and history.millisOf(old) > millis then return nil end
  local latest, score = unpack(redis.call('ZREVRANGEBYSCORE', h.views, last, first, 'WITHSCORES', 'LIMIT', 0, 1))
  if not latest then return first end
  return math.min(last, common.readScore(score) + (latest == id and 0 or 1))
end

local function record(item)
  local isLate = item.viewedAt and item.viewedAt <= now
  local wasCleared = isLate and clearedAt and item.viewedAt < clearedAt
  local score = not wasCleared and scoreFor(item.id, isLate and item.viewedAt or now)
  if score then
    score = common.exact(score)
    history.put(h, item.id, score, item.metadata)
  end
  local dropped = history.trim(h)
  if score and dropped == 0 then return {score, item.metadata or false} end
  return history.viewOf(h, item.id)
end

local answers = {}
for i, item in ipairs(items) do answers[i] = verdict.ok(not paused and record(item)) end
if not paused then history.finish(h, now, clearedAt) end
return verdict.ok({}, answers)
