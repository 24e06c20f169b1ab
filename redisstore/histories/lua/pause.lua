-- Pauses or resumes a user's histories.
-- In: pauseArgs (views_pause.go).

local announce = include('announce')
local readClock = include('readClock')
local verdict = include('verdict')

if args.paused then
  redis.call('SET', args.key, 1)
  if args.guest then
    local now = readClock()
    include('guests').begin(args.guest, now)
    include('guests').expire(args.guest, now)
  end
else
  redis.call('DEL', args.key)
end
announce(args.channel)
return verdict.ok()
