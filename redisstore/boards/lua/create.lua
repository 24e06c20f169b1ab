-- Creates a leaderboard, unless its key is taken or it would expire at once.
-- In: createArgs (board_create.go). Out: the clock.

local exact = include('exact')
local expireAt = include('expireAt')
local readClock = include('readClock')
local verdict = include('verdict')

local DAY_MILLIS = 86400000 -- no import takes a stamp that is further ahead

local b, now = args.board, readClock()
local old = args.replaces and include('board').openToWrite(args.replaces)
local givesWay = old and redis.call('EXISTS', unpack(include('board').keys(old))) == 1 -- its hash alone
if not givesWay and redis.call('EXISTS', b.hash) == 1 then return verdict.refused('taken') end
if args.expiry and args.expiry <= now then return verdict.refused('expired') end
if givesWay then
  redis.call('UNLINK', b.hash)
  include('announce')(b.hash)
end
redis.call('HSET', b.hash, 'generation', args.generation, 'revision', args.revision, 'settings', args.settings)
if args.becomesFinal then redis.call('HSET', b.hash, 'finalSince', exact(now)) end
if args.rankMovement then redis.call('HSET', b.hash, 'movementSince', exact(now)) end
if args.importing then redis.call('HSET', b.hash, 'importing', '1') end
if args.life then
  redis.call('HSET', b.hash, 'life', args.life)
  -- Keys can outlast a hash that was evicted, and then nothing says what they hold.
  if redis.call('EXISTS', b.stretches, b.hidden) > 0 then
    redis.call('HSET', b.hash, 'usesSegments', '1', 'usesHiding', '1', 'stampedAt', exact(now + DAY_MILLIS))
  end
end
expireAt({b.hash}, args.expiry, now)
return verdict.ok(now)
