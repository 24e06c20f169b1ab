-- Takes ids out of the index, if they still have this pruning's mark. See index.go.

local index = include('index')
local verdict = include('verdict')

for _, id in ipairs(args.ids) do
  if index.isPruning(args.index, id, args.token) then
    redis.call('ZREM', args.index.ids, id)
    index.unmark(args.index, id)
  end
end
return verdict.ok()
