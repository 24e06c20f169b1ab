-- A leaderboard as a whole. `b` is a keys.Leaderboard.

local common = include('common')

local board = {}

function board.keys(b)
  return {b.hash, b.bans, b.stretches, b.hidden, b.reasons, b.tiers} -- a league comes only with the two before it
end

-- isAt tells whether the stored settings are still those that the caller read.
function board.isAt(b, revision)
  return redis.call('HGET', b.hash, 'revision') == revision
end

-- hasGeneration tells whether a generation is stored, and is not being deleted.
-- It also returns the revision, and the version of the top rows.
function board.hasGeneration(b, generation)
  local stored, revision, topVersion = unpack(redis.call('HMGET', b.hash, 'generation', 'revision', 'top'))
  return stored == generation and revision ~= false, revision, topVersion or '0'
end

-- touchTop outdates every server's cached top rows. The version holds the time
-- because a failover can turn the sequence back.
function board.touchTop(b, now, sequence)
  redis.call('HSET', b.hash, 'top', common.exact(now) .. '-' .. common.exact(sequence))
end

-- expireAdded gives a leaderboard's deadline to the keys that a write may have created.
-- During an update they have none.
function board.expireAdded(b, deadline, now)
  if deadline and redis.call('HEXISTS', b.hash, 'updating') == 0 then common.expireAt({b.stretches, b.tiers}, deadline, now) end
end

return board
