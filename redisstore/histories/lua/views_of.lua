-- Reads the views of some items.
-- In: historyArgs (views_args.go) and a viewedItem for each id (views_read.go). Out: a viewAnswer for each.

local history = include('history')
local verdict = include('verdict')

local h = args.history
local total, answers = history.visible(h), {}
for i, item in ipairs(items) do
  local index = redis.call('ZREVRANK', h.views, item.id)
  answers[i] = verdict.ok(index and index < total and history.viewOf(h, item.id))
end
return verdict.ok({}, answers)
