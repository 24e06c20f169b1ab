-- Takes ids out of the index, if they still have this pruning's note.
-- In: pruningArgs (index.go).

local index = include('index')
local verdict = include('verdict')

for _, id in ipairs(args.ids) do
  if index.isPruning(args.index, id, args.token) then
    redis.call('ZREM', args.index.ids, id)
    index.dropNote(args.index, id)
  end
end
return verdict.ok()
