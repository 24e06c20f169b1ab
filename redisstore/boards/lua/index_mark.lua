-- Begins to prune ids, but for those that are being created. See index.go.

local common = include('common')
local index = include('index')
local verdict = include('verdict')

local now = common.clock()
for _, id in ipairs(args.ids) do
  if not index.isCreating(args.index, id, now) then
    index.unmark(args.index, id) -- a script that removes first may write to a full Redis
    index.markPruning(args.index, id, args.token, now)
  end
end
return verdict.ok()
