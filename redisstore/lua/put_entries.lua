-- Sets many entries of one stretch, in order. One that is as given is left alone.
--
-- An entry with a sequence comes from an export, and is stored exactly. One with
-- '' is a new score: it takes the next sequence, unless its user is banned. If its
-- time is '' too, it gets `defaultTime`, and only another score is a change.
--
-- KEYS: board, bans, stretches, the stretch's four keys
-- ARGV: as named below, then each entry's user, score, time, sequence and metadata
-- Returns {how many changed, how many were banned}, or nil if the revision has moved on.

local board, bans, stretches = KEYS[1], KEYS[2], KEYS[3]
local revision, ties, name, ends = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local expiry, boardExpiry, defaultTime = tonumber(ARGV[5]), tonumber(ARGV[6]), tonumber(ARGV[7])
local NAMED = 7

if redis.call('HGET', board, 'revision') ~= revision then return false end
local s, now = standingsAt(4, ties), clock()
local sequence, changed, banned = tonumber(redis.call('HGET', board, 'sequence') or '0'), 0, 0

-- stored is entryOf without the index, which is slow in the embedded store.
local function stored(user)
  local member = memberOf(s, user)
  return member and {member = member, score = redis.call('ZSCORE', s.entries, member)}
end

local function write(user, score, stamp, metadata, old)
  -- Besides listing the stretch, this makes the first write one that adds.
  if changed == 0 then redis.call('ZADD', stretches, ends, name) end
  changed = changed + 1
  if old and old.member == stamp .. user then
    unlist(s, old)
    redis.call('HDEL', s.metadata, user)
    old = false
  end
  put(s, user, score, stamp, metadata, old)
end

for i = NAMED + 1, #ARGV, 5 do
  local user, score, time, given = ARGV[i], tonumber(ARGV[i + 1]), tonumber(ARGV[i + 2]), tonumber(ARGV[i + 3])
  local old = stored(user)
  local sameScore = old and readScore(old.score) == score
  local oldMetadata = sameScore and redis.call('HGET', s.metadata, user)
  if given then
    local stamp, metadata = newStamp(time, given), optional(ARGV[i + 4])
    sequence = math.max(sequence, given)
    if not (sameScore and old.member == stamp .. user and oldMetadata == metadata) then
      write(user, score, stamp, metadata, old)
    end
  elseif redis.call('SISMEMBER', bans, user) == 1 then
    banned = banned + 1
  elseif not sameScore or (time and time ~= reachedAtOf(old.member)) then
    sequence = sequence + 1
    write(user, score, newStamp(time or defaultTime, sequence), oldMetadata, old)
  end
end

if changed > 0 then
  sequence = sequence + 1 -- or two calls in one millisecond could give one top version
  redis.call('HSET', board, 'sequence', exact(sequence))
  touchTop(board, now, sequence)
  expireAt({s.entries, s.stamps, s.metadata, s.scores}, expiry, now)
  if boardExpiry and redis.call('HEXISTS', board, 'updating') == 0 then expireAt({stretches}, boardExpiry, now) end
  redis.pcall('PUBLISH', board, '')
end
return {changed, banned}
