-- Removes every key of one history, and those that it shares with the user's others.
-- In: eraseHistoryArgs (erase.go).

local announce = include('announce')
local verdict = include('verdict')

local h, marks = args.history, args.marks
if redis.call('UNLINK', h.views, h.metadata, h.cleared, h.paused, marks.items, marks.spans, args.counted, args.deadline) > 0 then
  announce(h.channel)
end
return verdict.ok()
