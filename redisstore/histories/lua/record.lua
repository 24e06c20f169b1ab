-- Records views in one list. An item is a visit, and is answered with its item's view as the history
-- then holds it. The visits of one history are next to each other, and apply in order.
-- In: recordArgs and visitArgs (views_record.go). Out: a recordAnswer for each.

local exact = include('exact')
local highestScore = include('highestScore')
local history = include('history')
local putView = include('putView')
local readClock = include('readClock')
local verdict = include('verdict')

if args.guest and not include('guests').hasRoom() then return verdict.refused('crowded') end

local now = readClock()
local nowScore = exact(now * 1000)
local answers = {}

-- open names a user's keys as keys.History does, and reads what all their visits depend on.
local function open(user)
  local h = {
    views = user .. ':views:' .. args.list, metadata = user .. ':metadata:' .. args.list,
    cleared = user .. ':cleared:' .. args.list, paused = user .. ':paused', channel = user,
    capacity = args.capacity, retention = args.retention, marks = args.marks, guest = args.guest, now = now,
  }
  h.isPaused, h.clearedAt = history.barriers(h)
  -- No view has a higher score than `newest`. That matters only to late views, which come with marks,
  -- or if it is not behind the clock, which is far quicker to count than a score is to read.
  h.newest = (h.marks or redis.call('ZCOUNT', h.views, nowScore, '+inf') > 0) and highestScore(h.views) or -1
  return h
end

-- store returns the item's score and metadata, or no score if the visit changes nothing: false if it is barred.
local function store(h, item)
  local at, score, isOlder = item.viewedAt, math.max(now * 1000, h.newest + 1), false
  if at and include('lateViews').isBarred(h, item.mark, at) then return false end
  if at and include('lateViews').isLate(h, at) then score, isOlder = include('lateViews').scoreAt(h, item.id, at) end
  local metadata = (item.metadata or item.dropsMetadata)
    and not (item.metadataAt and include('lateViews').isBarred(h, item.mark, item.metadataAt))
    and {at = item.metadataAt or at or math.huge, text = item.metadata}
  if isOlder and not metadata then return end
  if score > h.newest then h.newest = score end
  return putView(h, item.id, score, metadata)
end

local function record(h, item)
  if h.isPaused then return false, false end
  local score, metadata = store(h, item)
  local isBarred = score == false
  if history.trim(h) > 0 or not score then score, metadata = unpack(history.viewOf(h, item.id) or {false, false}) end
  -- A view that the history ignores counts nothing, but a merged one has been counted already.
  if not item.digests or not item.countedUntil and (isBarred or not score) then return score, metadata end
  return score, metadata, include('counted').note(h, item.user .. ':counted:' .. args.list, args.counting, item)
end

local function recordAll(user, first, last)
  local h = open(user)
  if h.guest then include('guests').renew(h.guest, now) end -- while paused too, or the pause would lapse
  for i = first, last do answers[i] = verdict.ok(record(h, items[i])) end
  if h.guest or not h.isPaused then history.finish(h, now, h.clearedAt) end
end

-- A full store, or a key of the wrong type, fails only the histories that it concerns.
local first = 1
for last, item in ipairs(items) do
  if last == #items or items[last + 1].user ~= item.user then
    local worked, failure = pcall(recordAll, item.user, first, last)
    if not worked then
      local message = type(failure) == 'table' and failure.err or failure
      local reason = string.find(message, 'WRONGTYPE', 1, true) and 'damaged' or string.find(message, 'OOM ', 1, true) and 'full'
      if not reason then return {err = message} end
      for i = first, last do answers[i] = verdict.refused(reason) end
    end
    first = last + 1
  end
end
return verdict.ok({}, answers)
