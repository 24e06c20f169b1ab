-- Adds jobs, or makes them due sooner. That takes away a lease, so its holder cannot put the job off.
-- In: hastenArgs (queue.go).

local queue = include('queue')
local readClock = include('readClock')
local verdict = include('verdict')

local q, now = args.queue, readClock()
if redis.call('EXISTS', q.opened) == 0 then return verdict.ok() end
for _, name in ipairs(args.names) do
  queue.schedule(q, name, math.min(now + args.within, queue.dueAt(q, name) or math.huge), now)
end
return verdict.ok()
