-- Creates a leaderboard, unless its key is taken or it would expire at once. See create.go.

local common = include('common')
local verdict = include('verdict')

local now = common.clock()
if redis.call('EXISTS', args.hash) == 1 then return verdict.refused('taken') end
if args.boardExpiry and args.boardExpiry <= now then return verdict.refused('expired') end
redis.call('HSET', args.hash, 'generation', args.generation, 'revision', args.generation, 'settings', args.settings)
if args.becomesFinal then redis.call('HSET', args.hash, 'finalSince', common.exact(now)) end
common.expireAt({args.hash}, args.boardExpiry, now)
return verdict.ok(now)
