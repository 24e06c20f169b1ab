-- Begins to prune ids, but for those that are being created.
-- In: pruningArgs (index.go).

local index = include('index')
local readClock = include('readClock')
local verdict = include('verdict')

local now = readClock()
for _, id in ipairs(args.ids) do
  if not index.isCreating(args.index, id, now) then
    index.dropNote(args.index, id) -- a script that removes first may write to a full Redis
    index.notePruning(args.index, id, args.token, now)
  end
end
return verdict.ok()
