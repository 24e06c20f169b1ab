-- Creates a leaderboard, unless its key is taken or it would expire at once.
-- In: createArgs (board_create.go). Out: the clock.

local exact = include('exact')
local expireAt = include('expireAt')
local readClock = include('readClock')
local verdict = include('verdict')

local now = readClock()
if redis.call('EXISTS', args.hash) == 1 then return verdict.refused('taken') end
if args.expiry and args.expiry <= now then return verdict.refused('expired') end
redis.call('HSET', args.hash, 'generation', args.generation, 'revision', args.generation, 'settings', args.settings)
if args.becomesFinal then redis.call('HSET', args.hash, 'finalSince', exact(now)) end
expireAt({args.hash}, args.expiry, now)
return verdict.ok(now)
