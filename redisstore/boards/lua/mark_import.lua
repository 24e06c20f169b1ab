-- Notes that an import of a leaderboard has begun, or has ended. See put_results.go.

local board = include('board')
local common = include('common')
local verdict = include('verdict')

local b = args.board
if not board.isAt(b, args.revision) then return verdict.stale() end
if args.importing then
  redis.call('HSET', b.hash, 'importing', '1')
  return verdict.ok()
end
if args.announcedUntil then redis.call('HSET', b.hash, 'announcedUntil', common.exact(args.announcedUntil)) end
redis.call('HDEL', b.hash, 'importing')
common.announce(b.hash)
return verdict.ok()
