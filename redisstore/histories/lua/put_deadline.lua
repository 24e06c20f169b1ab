-- Restores when a guest's keys expire, unless they have viewed something since.
-- In: putDeadlineArgs (guests_import.go).

local guests = include('guests')
local readClock = include('readClock')
local verdict = include('verdict')

local now = readClock()
guests.keepUntil(args.guest, args.deadline, now)
guests.expire(args.guest, now)
return verdict.ok()
