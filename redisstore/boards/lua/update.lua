-- Replaces a leaderboard's settings. Until retime.lua has visited every stretch, the
-- leaderboard's own keys do not expire, so that no standings are orphaned.
-- In: updateArgs (board_update.go).

local announce = include('announce')
local board = include('board')
local exact = include('exact')
local expireAt = include('expireAt')
local verdict = include('verdict')

local b = board.openToWrite(args.board)
if not b or b.now >= args.validUntil then return verdict.stale() end
-- The import could not be repeated with other settings, and until it is there are no results.
if b.importing then return verdict.refused('importing') end
redis.call('HSET', b.hash, 'revision', args.newRevision, 'settings', args.settings, 'updating', 1)
if args.becomesFinal then redis.call('HSETNX', b.hash, 'finalSince', exact(b.now)) end
if args.rankMovement then
  redis.call('HSETNX', b.hash, 'movementSince', exact(b.now))
else
  redis.call('HDEL', b.hash, 'movementSince')
end
expireAt(board.keys(b), nil)
announce(b.hash)
return verdict.ok()
