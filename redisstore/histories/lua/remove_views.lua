-- Removes the views of some items.
-- In: removeViewsArgs (views_remove.go). Out: how many views it removed.

local history = include('history')
local readClock = include('readClock')
local verdict = include('verdict')

local h, now = args.history, readClock()
history.trim(h) -- or a view hidden by the capacity would take a removed one's place

local function stillHas(id, score)
  local stored = redis.call('ZSCORE', h.views, id)
  return stored and tonumber(stored) == score
end

local ids = {}
for _, view in ipairs(args.views) do
  if not view.score or stillHas(view.id, view.score) then ids[#ids + 1] = view.id end
end
local markedAt = args.forGood and include('removalMarks').itemTime(h, now)
local count = history.drop(h, ids)
for _, id in ipairs(markedAt and ids or {}) do include('removalMarks').addItem(h, id, markedAt) end
local _, clearedAt = history.barriers(h)
history.finish(h, now, clearedAt)
return verdict.ok(count)
