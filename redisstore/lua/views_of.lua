-- Reads the views of some items. See history.go.

local history = include('history')
local verdict = include('verdict')

local h = args.history
local total, views = history.visible(h), {}
for i, id in ipairs(args.ids) do
  local index = redis.call('ZREVRANK', h.views, id)
  views[i] = index and index < total and history.viewOf(h, id)
end
return verdict.ok(views)
