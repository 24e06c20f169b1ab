-- Removes the views of some items.
-- In: removeViewsArgs (views_remove.go). Out: how many views it removed.

local history = include('history')
local readClock = include('readClock')
local verdict = include('verdict')

local h, now = args.history, readClock()
if args.forGood and h.guest and not include('guests').admit(h.guest, now) then return verdict.refused('crowded') end
history.trim(h) -- or a view hidden by the capacity would take a removed one's place

local function isAsCopied(view)
  local current = history.viewOf(h, view.id)
  if not current or tonumber(current[1]) ~= view.score then return false end
  local metadata = current[2] and include('metadata').decode(h, view.id, current[2])
  return (metadata and metadata.text or nil) == view.metadata
end

local ids = {}
for _, view in ipairs(args.views) do
  if not view.score or isAsCopied(view) then ids[#ids + 1] = view.id end
end
local markedAt = args.forGood and include('removalMarks').itemTime(h, now)
local count = history.drop(h, ids)
for _, view in ipairs(markedAt and args.views or {}) do include('removalMarks').addItem(h, view.mark, markedAt) end
local _, clearedAt = history.barriers(h)
history.finish(h, now, clearedAt)
return verdict.ok(count)
