-- Applies one score to all of a leaderboard's periods.
--
-- KEYS: board, bans, stretches, receipt, then four keys for each stretch
-- ARGV: as named below, then each stretch's name, end and expiry ('' for none)
-- Returns {'ok', now, changed, run, previous rank, previous score} for the first
-- stretch, {'replayed', now, the first score's time}, or a refusal: {'stale'},
-- {'conflict'}, {'banned'}, {'closed'}, {'overflow'}.

local board, bans, stretches, receipt = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local revision, planFrom, planUntil, status = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
local ties, operator, user, value = ARGV[5], ARGV[6], ARGV[7], tonumber(ARGV[8])
local at, metadata, fingerprint = tonumber(ARGV[9]), optional(ARGV[10]), ARGV[11]
local boardExpiry, retention = tonumber(ARGV[12]), tonumber(ARGV[13])
local NAMED = 13
local MAX_SCORE, RECEIPT_SECONDS, LAST_WRITE_MILLIS = 9007199254740991, 86400, 100

local now = clock()
local current, updating, life = unpack(redis.call('HMGET', board, 'revision', 'updating', 'life'))
if current ~= revision or now < planFrom or now >= planUntil then return {'stale'} end
at = at or now

local used = fingerprint ~= '' and redis.call('GET', receipt)
if used then
  local usedWith, usedAt, usedIn = string.match(used, '^(%S+) (%S+) ?(%S*)$')
  if usedIn == (life or '') then return usedWith == fingerprint and {'replayed', now, usedAt} or {'conflict'} end
end
if redis.call('SISMEMBER', bans, user) == 1 then return {'banned'} end
if status ~= 'OPEN' then return {'closed'} end

local function apply(old)
  if operator == 'BEST' then return math.min(old, value) end
  if operator == 'SET' then return value end
  local sum = old + value
  if sum ~= math.floor(sum) then sum = tonumber(string.format('%.6f', sum)) end
  return sum == 0 and 0 or sum -- never a negative zero
end

local writes, changed = {}, false
for i = 1, (#KEYS - 4) / 4 do
  local s = standingsAt(1 + 4 * i, ties)
  local old = entryOf(s, user)
  local oldScore = old and readScore(old.score)
  local score = old and apply(oldScore) or value
  if math.abs(score) > MAX_SCORE then return {'overflow'} end
  writes[i] = {
    s = s, old = old, score = score, changed = score ~= oldScore, index = old and old.index,
    name = ARGV[NAMED + 3 * i - 2], ends = ARGV[NAMED + 3 * i - 1], expiry = tonumber(ARGV[NAMED + 3 * i]),
  }
  changed = changed or score ~= oldScore
end
local first = writes[1]
local previous = first and first.old
local previousRank = previous and rankOf(first.s, previous.index, previous.score)

if fingerprint ~= '' then
  redis.call('SET', receipt, fingerprint .. ' ' .. exact(at) .. (life and ' ' .. life or ''), 'EX', RECEIPT_SECONDS)
end

-- register lists a stretch for sweeps, and forgets those that have expired.
-- During an update their keys may still carry a later deadline.
local function register(name, ends)
  if redis.call('ZADD', stretches, ends, name) == 0 or updating then return end
  if retention then redis.call('ZREMRANGEBYSCORE', stretches, '-inf', now - retention) end
  if boardExpiry then expireAt({stretches}, boardExpiry, now) end
end

if changed then
  local sequence, nearTop = redis.call('HINCRBY', board, 'sequence', 1), false
  for _, write in ipairs(writes) do
    if write.changed then
      local s, old = write.s, write.old
      local stamp = newStamp(old and math.max(at, reachedAtOf(old.member)) or at, sequence)
      put(s, user, write.score, stamp, metadata, old)
      if not old then register(write.name, write.ends) end
      write.index = redis.call('ZRANK', s.entries, stamp .. user)
      nearTop = nearTop or write.index < CACHED_ROWS or (old and old.index < CACHED_ROWS)
    end
  end
  if nearTop then touchTop(board, now, sequence) end
  redis.pcall('PUBLISH', board, '')
end

if not first then return {'ok', now} end
local row = run(first.s, first.index, 1)

-- Redis 7.0 deletes a key on the spot if its deadline passes during a script.
-- So deadlines come last, and far enough ahead for the four keys to go together.
for _, write in ipairs(writes) do
  if write.changed and (write.expiry or updating) then
    local s, deadline = write.s, write.expiry and math.max(write.expiry, now + LAST_WRITE_MILLIS)
    expireAt({s.entries, s.stamps, s.metadata, s.scores}, deadline, now)
  end
end
return {'ok', now, first.changed, row, previousRank, previous and previous.score}
