-- Restores the time of a history's last clearing, unless it was cleared since. See put_histories.go.

local common = include('common')
local history = include('history')
local verdict = include('verdict')

local h = args.history
local _, clearedAt = history.barriers(h)
if args.at > (clearedAt or 0) then
  redis.call('SET', h.cleared, common.exact(args.at))
  history.finish(h, common.clock(), args.at)
end
return verdict.ok()
