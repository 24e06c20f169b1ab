-- Adds jobs that the queue lacks. See queue.go.

local queue = include('queue')
local verdict = include('verdict')

local now = queue.clock()
for _, name in ipairs(args.names) do
  if not queue.dueAt(args.queue, name) then queue.put(args.queue, name, now, now) end
end
return verdict.ok()
