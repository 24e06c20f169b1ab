-- Bans a user from a leaderboard, or lifts the ban. See sanctions.go.

local board = include('board')
local common = include('common')
local sanctions = include('sanctions')
local verdict = include('verdict')

local b = args.board
if not board.isAt(b, args.revision) then return verdict.stale() end
local isNew = redis.call(args.banned and 'SADD' or 'SREM', b.bans, args.user) == 1
if args.sanction and (isNew or args.sanction.replaces) then sanctions.put(b.reasons, args.user, args.sanction) end
if b.reasons and not args.banned then redis.call('HDEL', b.reasons, args.user) end
common.expireAt({b.bans, b.reasons}, args.boardExpiry, common.clock())
return verdict.ok()
