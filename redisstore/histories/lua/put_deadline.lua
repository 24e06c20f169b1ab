-- Restores when a guest's keys expire, unless they have viewed something since. See put_guests.go.

local common = include('common')
local guests = include('guests')
local verdict = include('verdict')

local now = common.clock()
guests.keepUntil(args.guest, args.deadline, now)
guests.expire(args.guest, now)
return verdict.ok()
