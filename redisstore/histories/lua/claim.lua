-- Records an account's claim of a guest, unless the guest has one already. The record is
-- a digest of the account, a space, and its own deadline.
-- In: claimArgs (guests_claim.go).

local exact = include('exact')
local expireAt = include('expireAt')
local readClock = include('readClock')
local verdict = include('verdict')

local record = redis.call('GET', args.key)
if record and string.match(record, '^%x+') ~= args.account then return verdict.refused('taken') end
if not record then
  local now = readClock()
  local deadline = args.deadline or now + args.lifetime
  redis.call('SET', args.key, args.account .. ' ' .. exact(deadline))
  expireAt({args.key}, deadline, now)
end
return verdict.ok()
