-- Notes that an import of a leaderboard has begun, or has ended.
-- In: noteImportArgs (results_import.go).

local announce = include('announce')
local board = include('board')
local exact = include('exact')
local verdict = include('verdict')

local b = board.openToWrite(args.board)
if not b then return verdict.stale() end
if args.importing then
  redis.call('HSET', b.hash, 'importing', '1')
  return verdict.ok()
end
if args.announcedUntil then redis.call('HSET', b.hash, 'announcedUntil', exact(args.announcedUntil)) end
redis.call('HDEL', b.hash, 'importing')
announce(b.hash)
return verdict.ok()
