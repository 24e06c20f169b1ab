-- Pauses or resumes a user's histories. See pause.go.

local common = include('common')
local verdict = include('verdict')

if args.paused then
  redis.call('SET', args.key, 1)
  if args.guest then
    local now = common.clock()
    include('guests').begin(args.guest, now)
    include('guests').expire(args.guest, now)
  end
else
  redis.call('DEL', args.key)
end
common.announce(args.channel)
return verdict.ok()
