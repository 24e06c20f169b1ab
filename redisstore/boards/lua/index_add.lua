-- Lists a leaderboard's id, before or after its creation. Either ends any pruning of it.
-- In: indexAddArgs (index.go).

local index = include('index')
local readClock = include('readClock')
local verdict = include('verdict')

redis.call('ZADD', args.index.ids, 0, args.id)
if args.creating then
  index.noteCreating(args.index, args.id, readClock())
else
  index.dropNote(args.index, args.id)
end
return verdict.ok()
