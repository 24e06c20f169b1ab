-- Lists a leaderboard's id, before or after its creation. Either ends any pruning of it. See index.go.

local common = include('common')
local index = include('index')
local verdict = include('verdict')

redis.call('ZADD', args.index.ids, 0, args.id)
if args.creating then
  index.markCreating(args.index, args.id, common.clock())
else
  index.unmark(args.index, args.id)
end
return verdict.ok()
