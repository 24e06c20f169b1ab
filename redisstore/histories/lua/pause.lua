-- Pauses or resumes a user's histories.
-- In: pauseArgs (views_pause.go).

local announce = include('announce')
local readClock = include('readClock')
local verdict = include('verdict')

if args.paused then
  local now = args.guest and readClock()
  if args.guest and not include('guests').admit(args.guest, now) then return verdict.refused('crowded') end
  redis.call('SET', args.key, 1)
  if args.guest then include('guests').expire(args.guest, now) end
else
  redis.call('DEL', args.key)
end
announce(args.channel)
return verdict.ok()
