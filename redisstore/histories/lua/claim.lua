-- Marks a guest as claimed by an account, unless they are already. The mark is
-- a digest of the account, a space, and its own deadline. See claim.go.

local common = include('common')
local verdict = include('verdict')

local mark = redis.call('GET', args.key)
if mark and string.match(mark, '^%x+') ~= args.account then return verdict.refused('taken') end
if not mark then
  local now = common.clock()
  local deadline = args.deadline or now + args.lifetime
  redis.call('SET', args.key, args.account .. ' ' .. common.exact(deadline))
  common.expireAt({args.key}, deadline, now)
end
return verdict.ok()
