-- Hides a leaderboard at once, and removes a slice of its stretches. Its own keys go
-- with the last slice, so that a repeat finds whatever is left.
-- In: deleteArgs (board_delete.go). Out: ok while stretches are left, and then gone.

local announce = include('announce')
local verdict = include('verdict')

local b = args.board
local generation = redis.pcall('HGET', b.hash, 'generation')
if type(generation) ~= 'string' then
  -- The key is gone already, or is too damaged to say which other keys are the leaderboard's.
  if redis.call('UNLINK', b.hash) == 1 then announce(b.hash) end
  return verdict.gone()
end
local life = redis.call('HGET', b.hash, 'life') or ''
if generation ~= args.generation or life ~= args.life then return verdict.gone() end

if redis.call('HDEL', b.hash, 'revision') == 1 then announce(b.hash) end
for _, stretch in ipairs(args.stretches) do
  for _, key in pairs(stretch.keys) do redis.call('UNLINK', key) end
  redis.call('ZREM', b.stretches, stretch.name)
end
if redis.call('EXISTS', b.stretches) == 1 then return verdict.ok() end
for _, key in pairs(b) do redis.call('UNLINK', key) end
return verdict.gone()
