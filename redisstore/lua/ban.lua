-- Bans a user from a leaderboard, or lifts the ban. See moderation.go.

local board = include('board')
local common = include('common')
local verdict = include('verdict')

if not board.isAt(args.board, args.revision) then return verdict.stale() end
redis.call(args.banned and 'SADD' or 'SREM', args.board.bans, args.user)
common.expireAt({args.board.bans}, args.boardExpiry, common.clock())
return verdict.ok()
