-- Replaces a leaderboard's settings. Until retime.lua has visited every stretch, the
-- leaderboard's own keys do not expire, so that no standings are orphaned. See update.go.

local board = include('board')
local common = include('common')
local verdict = include('verdict')

local b, now = args.board, common.clock()
if not board.isAt(b, args.revision) or now >= args.validUntil then return verdict.stale() end
-- The import could not be repeated with other settings, and until it is there are no results.
if redis.call('HEXISTS', b.hash, 'importing') == 1 then return verdict.refused('importing') end
redis.call('HSET', b.hash, 'revision', args.newRevision, 'settings', args.settings, 'updating', 1)
if args.becomesFinal then redis.call('HSETNX', b.hash, 'finalSince', common.exact(now)) end
common.expireAt(board.keys(b), nil)
common.announce(b.hash)
return verdict.ok()
