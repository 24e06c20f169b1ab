-- Adds jobs that the queue lacks.
-- In: addArgs (queue.go).

local queue = include('queue')
local readClock = include('readClock')
local verdict = include('verdict')

local now = readClock()
for _, name in ipairs(args.names) do
  if not queue.dueAt(args.queue, name) then queue.schedule(args.queue, name, now, now) end
end
return verdict.ok()
