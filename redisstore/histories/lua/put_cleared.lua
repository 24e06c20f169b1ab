-- Restores the time of a history's last clearing, unless it was cleared since.
-- In: putClearedArgs (import.go).

local exact = include('exact')
local history = include('history')
local readClock = include('readClock')
local verdict = include('verdict')

local h = args.history
local _, clearedAt = history.barriers(h)
if args.at > (clearedAt or 0) then
  redis.call('SET', h.cleared, exact(args.at))
  history.finish(h, readClock(), args.at)
end
return verdict.ok()
