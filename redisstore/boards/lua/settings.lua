-- Reads a leaderboard's hash and the clock.
-- In: settingsArgs (board_lookup.go). Out: a settingsReply.

local readClock = include('readClock')
local verdict = include('verdict')

local generation, life, revision = unpack(redis.call('HMGET', args.hash, 'generation', 'life', 'revision'))
if not generation then
  return redis.call('EXISTS', args.hash) == 1 and verdict.refused('damaged') or verdict.gone()
end
local settings = revision ~= args.knownRevision and redis.call('HGET', args.hash, 'settings')
return verdict.ok(readClock(), generation, life or '', revision, settings)
