-- Pauses or resumes a user's histories. See record.go.

local common = include('common')
local verdict = include('verdict')

if args.paused then
  redis.call('SET', args.key, 1)
else
  redis.call('DEL', args.key)
end
common.announce(args.channel)
return verdict.ok()
