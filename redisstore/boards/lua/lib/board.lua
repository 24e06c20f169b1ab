-- A leaderboard as a whole. `given` is a boardArg, and `b` is what opening it returns: the names of
-- its keys, as in keys.Leaderboard, and the fields of its hash that docs/formats.md describes.
--
-- Every key is declared to Redis. `usesSegments` and `usesHiding` say whether the keys of those
-- features can exist, so that a leaderboard without them spends no command there.

local readClock = include('readClock')

local board = {}

local function named(given, usesSegments, usesHiding)
  local prefix = given.prefix
  return {
    hash = given.hash, prefix = prefix, expiry = given.expiry, usesSegments = usesSegments, usesHiding = usesHiding,
    bans = prefix .. 'bans', reasons = prefix .. 'reasons', hidden = prefix .. 'hidden',
    stretches = prefix .. 'stretches', tiers = prefix .. 'tiers', ownSegments = prefix .. 'segments',
  }
end

function board.keys(b)
  return {b.hash, b.bans, b.reasons, b.hidden, b.stretches, b.tiers, b.ownSegments}
end

-- openToRead returns nil unless the generation is stored, and is not being deleted.
function board.openToRead(given)
  local generation, revision, top, usesSegments, usesHiding = unpack(
    redis.call('HMGET', given.hash, 'generation', 'revision', 'top', 'usesSegments', 'usesHiding'))
  if generation ~= given.generation or not revision then return nil end
  local b = named(given, usesSegments, usesHiding)
  b.revision, b.top = revision, top or '0'
  return b
end

-- openToWrite returns nil unless the stored settings are still those that the caller read. It also gives `b.now`.
function board.openToWrite(given)
  local revision, life, updating, importing, sequence, stampedAt, usesSegments, usesHiding = unpack(redis.call(
    'HMGET', given.hash, 'revision', 'life', 'updating', 'importing', 'sequence', 'stampedAt', 'usesSegments', 'usesHiding'))
  if revision ~= given.revision then return nil end
  local b = named(given, usesSegments, usesHiding)
  b.now, b.life, b.updating, b.importing = readClock(), life, updating, importing
  b.sequence, b.stampedAt = tonumber(sequence or '0'), tonumber(stampedAt or '0')
  return b
end

return board
