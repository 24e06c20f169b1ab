-- Gives a leaderboard that an import has just created the generation that it was
-- exported with, unless something is already stored under the new one.
-- In: putGenerationArgs (import.go).

local announce = include('announce')
local board = include('board')
local exact = include('exact')
local readClock = include('readClock')
local verdict = include('verdict')

local DAY_MILLIS = 86400000 -- no import takes a stamp that is further ahead

local b = board.openToWrite(args.board)
if b and redis.call('EXISTS', b.bans, b.stretches) == 0 then
  -- The revision is never restored, since a server may remember it with other settings.
  -- Receipts outlast a deletion, so `life` tells this one's from the generation's earlier ones.
  redis.call('HSET', b.hash, 'generation', args.generation, 'revision', args.newRevision, 'life', args.newRevision)
  -- Keys can outlast a hash that was evicted, and then nothing says what they hold.
  if redis.call('EXISTS', args.restored.stretches, args.restored.hidden) > 0 then
    redis.call('HSET', b.hash, 'usesSegments', '1', 'usesHiding', '1', 'stampedAt', exact(readClock() + DAY_MILLIS))
  end
  announce(b.hash)
end
return verdict.ok()
