-- Bans a user from a leaderboard, or lifts the ban.
-- In: banArgs (moderation_sanctions.go).

local board = include('board')
local expireAt = include('expireAt')
local recordSanction = include('recordSanction')
local verdict = include('verdict')

local b = board.openToWrite(args.board)
if not b then return verdict.stale() end
local isNew = args.banned and redis.call('ZADD', b.bans, '0', args.user) == 1
if args.sanction and (isNew or args.sanction.replaces) then recordSanction(b.reasons, args.user, args.sanction) end
if not args.banned then
  redis.call('ZREM', b.bans, args.user)
  redis.call('HDEL', b.reasons, args.user)
end
expireAt({b.bans, b.reasons}, b.expiry, b.now)
return verdict.ok()
