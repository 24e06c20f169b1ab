-- Gives a slice of stretches the deadlines of the current settings. The last slice
-- is empty, and gives the leaderboard its own. See update.go.

local board = include('board')
local common = include('common')
local standings = include('standings')
local verdict = include('verdict')

local b = args.board
if not board.isAt(b, args.revision) then return verdict.stale() end
local now = common.clock()
for _, s in ipairs(args.stretches) do common.expireAt(standings.keys(s), s.expiry, now) end
if #args.stretches == 0 then
  redis.call('HDEL', b.hash, 'updating')
  common.expireAt(board.keys(b), args.boardExpiry, now)
end
return verdict.ok()
