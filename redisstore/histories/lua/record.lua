-- Records views. An item is one history and its visits, which apply in order. It is
-- answered with each visited item's view as the history then holds it.
-- In: visitedHistories (views_record.go). Out: a recordAnswer for each.

local exact = include('exact')
local highestScore = include('highestScore')
local history = include('history')
local readClock = include('readClock')
local verdict = include('verdict')

local now = readClock()

-- scoreAt returns the score that puts a late view ahead of all others with its
-- time, or nil if a clearing or a newer view of the item keeps it out.
local function scoreAt(h, id, millis)
  if h.clearedAt and millis < h.clearedAt then return nil end
  local first, last = millis * 1000, millis * 1000 + 999
  if first > h.newest then return first end
  local old = redis.call('ZSCORE', h.views, id)
  if old and history.millisOf(old) > millis then return nil end
  local latest, score = unpack(
    redis.call('ZREVRANGEBYSCORE', h.views, exact(last), exact(first), 'WITHSCORES', 'LIMIT', '0', '1'))
  if not latest then return first end
  return math.min(last, tonumber(score) + (latest == id and 0 or 1))
end

local function scoreFor(h, visit)
  if visit.viewedAt and h.marks and include('removalMarks').bar(h, visit.id, visit.viewedAt) then return nil end
  local isLate = visit.viewedAt and visit.viewedAt * 1000 <= math.max(now * 1000, h.newest)
  if isLate then return scoreAt(h, visit.id, visit.viewedAt) end
  return math.max(now * 1000, h.newest + 1)
end

local function record(h, visit)
  if visit.keepMetadata then history.trim(h) end -- or that of a view which no longer shows would come back
  local score = scoreFor(h, visit)
  if score then
    h.newest = math.max(h.newest, score)
    score = exact(score)
    history.put(h, visit.id, score, visit.metadata, visit.keepMetadata)
  end
  local dropped = history.trim(h)
  if score and dropped == 0 and not visit.keepMetadata then return {score, visit.metadata or false} end
  return history.viewOf(h, visit.id)
end

local function recordAll(h, visits)
  local paused, clearedAt = history.barriers(h)
  -- No view has a higher score than the newest. It is ahead of the clock if that has stepped back.
  h.newest, h.clearedAt = highestScore(h.views) or -1, clearedAt
  if h.guest then include('guests').renew(h.guest, now) end -- while paused too, or the pause would lapse
  local views = {}
  for i = 1, #visits do views[i] = not paused and record(h, visits[i]) end
  if h.guest or not paused then history.finish(h, now, clearedAt) end
  return verdict.ok(views)
end

-- A full store, or a key of the wrong type, fails only the histories that it concerns.
local answers = {}
for i, item in ipairs(items) do
  local worked, answer = pcall(recordAll, item.history, item.visits)
  if not worked then
    local message = type(answer) == 'table' and answer.err or answer
    local reason = string.find(message, 'WRONGTYPE', 1, true) and 'damaged' or string.find(message, 'OOM ', 1, true) and 'full'
    if not reason then return {err = message} end
    answer = verdict.refused(reason)
  end
  answers[i] = answer
end
return verdict.ok({}, answers)
