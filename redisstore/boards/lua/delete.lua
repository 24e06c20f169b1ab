-- Hides a leaderboard at once, and removes a slice of its stretches. Its own keys go
-- with the last slice, so that a repeat finds whatever is left. See delete.go.

local board = include('board')
local common = include('common')
local standings = include('standings')
local verdict = include('verdict')

local b = args.board
local generation = redis.pcall('HGET', b.hash, 'generation')
if type(generation) ~= 'string' then
  -- The key is gone already, or is too damaged to say which other keys are the leaderboard's.
  if redis.call('UNLINK', b.hash) == 1 then common.announce(b.hash) end
  return verdict.gone()
end
local life = redis.call('HGET', b.hash, 'life') or ''
if generation ~= args.generation or life ~= args.life then return verdict.gone() end

if redis.call('HDEL', b.hash, 'revision') == 1 then common.announce(b.hash) end
for _, s in ipairs(args.stretches) do
  redis.call('UNLINK', unpack(standings.keys(s)))
  redis.call('ZREM', b.stretches, s.name)
end
if redis.call('EXISTS', b.stretches) == 1 then return verdict.ok() end
redis.call('UNLINK', unpack(board.keys(b)))
return verdict.gone()
