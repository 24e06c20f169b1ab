-- Gives a slice of the seats of a league's latest period their moves, which only the users' records held.
-- Earlier periods get none: a record is overwritten when its user plays on.
-- In: migrateMovesArgs (migrate.go).

local verdict = include('verdict')

local b = args.board
local generation, stored = unpack(redis.call('HMGET', b.hash, 'generation', 'settings'))
local isUnfinished = stored and string.find(stored, '^{"unlisted":')
if generation ~= args.generation or not isUnfinished then return verdict.ok() end -- another server was quicker

redis.call('HDEL', args.seats, '') -- a script that removes first may write to a full Redis
for _, user in ipairs(args.users) do
  local cohort = string.match(redis.call('HGET', args.seats, user) or '', '^%d+$')
  local move = string.match(redis.call('HGET', b.tiers, user) or '', '^' .. args.period .. ' %d+ (%d+)$')
  if cohort and move then redis.call('HSET', args.seats, user, cohort .. ' ' .. move) end
end
return verdict.ok()
