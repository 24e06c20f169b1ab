-- Counts a history's views, and returns their items unless they are too many.
-- In: viewedItemsArgs (hidden_views.go). Out: viewedItems.

local history = include('history')
local verdict = include('verdict')

local total = history.visible(args.history)
if total == 0 or total > args.most then return verdict.ok(total, {}) end
return verdict.ok(total, redis.call('ZREVRANGE', args.history.views, 0, total - 1))
