-- Stores a leaderboard's settings in format 2. The new revision makes every server read them again. See format.go.

local board = include('board')
local verdict = include('verdict')

if not board.isAt(args.board, args.revision) then return verdict.stale() end
redis.call('HSET', args.board.hash, 'revision', args.newRevision, 'settings', args.settings)
return verdict.ok()
