-- Removes every key of one history. See erase.go.

local common = include('common')
local verdict = include('verdict')

local h = args.history
if redis.call('UNLINK', h.views, h.metadata, h.cleared, h.paused) > 0 then common.announce(h.channel) end
return verdict.ok()
