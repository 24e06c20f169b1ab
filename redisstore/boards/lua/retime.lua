-- Gives a slice of stretches the deadlines of the current settings. The last slice
-- is empty, and gives the leaderboard its own.
-- In: retimeArgs (board_update.go).

local board = include('board')
local expireAt = include('expireAt')
local standings = include('standings')
local verdict = include('verdict')

local b = board.openToWrite(args.board)
if not b then return verdict.stale() end
for _, s in ipairs(args.stretches) do
  expireAt(standings.keysOf(b, s), s.expiry, b.now)
  if s.ends > b.now then include('movement').retime(b, s) end
end
if #args.stretches == 0 then
  redis.call('HDEL', b.hash, 'updating')
  expireAt(board.keys(b), b.expiry, b.now)
end
return verdict.ok()
