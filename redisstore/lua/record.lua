-- Records views in one history, in order. It answers each with its item's view as
-- the history then holds it. See record.go.

local common = include('common')
local history = include('history')
local verdict = include('verdict')

local h, now = args.history, common.clock()
local paused, clearedAt = history.barriers(h)
-- No view has a higher score. It is ahead of the clock if that has stepped back.
local newest = history.newestScore(h) or -1

-- scoreAt returns the score that puts a late view ahead of all others with its
-- time, or nil if a clearing or a newer view of the item keeps it out.
local function scoreAt(id, millis)
  if clearedAt and millis < clearedAt then return nil end
  local first, last = millis * 1000, millis * 1000 + 999
  if first > newest then return first end
  local old = redis.call('ZSCORE', h.views, id)
  if old and history.millisOf(old) > millis then return nil end
  local latest, score = unpack(
    redis.call('ZREVRANGEBYSCORE', h.views, common.exact(last), common.exact(first), 'WITHSCORES', 'LIMIT', 0, 1))
  if not latest then return first end
  return math.min(last, common.readScore(score) + (latest == id and 0 or 1))
end

local function scoreFor(item)
  if item.viewedAt and h.marks and include('marks').bar(h, item.id, item.viewedAt) then return nil end
  local isLate = item.viewedAt and item.viewedAt * 1000 <= math.max(now * 1000, newest)
  if isLate then return scoreAt(item.id, item.viewedAt) end
  return math.max(now * 1000, newest + 1)
end

local function record(item)
  if item.keepMetadata then history.trim(h) end -- or that of a view which no longer shows would come back
  local score = scoreFor(item)
  if score then
    newest = math.max(newest, score)
    score = common.exact(score)
    history.put(h, item.id, score, item.metadata, item.keepMetadata)
  end
  local dropped = history.trim(h)
  if score and dropped == 0 and not item.keepMetadata then return {score, item.metadata or false} end
  return history.viewOf(h, item.id)
end

if h.guest then include('guests').renew(h.guest, now) end -- while paused too, or the pause would lapse
local answers = {}
for i, item in ipairs(items) do answers[i] = verdict.ok(not paused and record(item)) end
if h.guest or not paused then history.finish(h, now, clearedAt) end
return verdict.ok({}, answers)
