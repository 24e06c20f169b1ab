-- Applies scores to one leaderboard, in order. Each goes to all of its stretches,
-- or is refused and goes to none. See submit.go.

local board = include('board')
local common = include('common')
local entries = include('entries')
local member = include('member')
local standings = include('standings')
local verdict = include('verdict')

local MAX_SCORE = 9007199254740991
local RECEIPT_SECONDS = 86400
local LAST_WRITE_MILLIS = 100

local b, now = args.board, common.clock()
local revision, updating, life = unpack(redis.call('HMGET', b.hash, 'revision', 'updating', 'life'))
if revision ~= args.revision or now < args.validFrom or now >= args.validUntil then return verdict.stale() end

local anyBans = redis.call('SCARD', b.bans) > 0
for _, s in ipairs(args.stretches) do s.intact = standings.open(s) end

local sequence -- the last one used, or nil until an entry changes
local topChanged = false

-- nextSequence reserves a number for every score at once, so none is ever used twice.
local function nextSequence()
  sequence = (sequence or redis.call('HINCRBY', b.hash, 'sequence', #items) - #items) + 1
  return sequence
end

local function combine(operator, old, value)
  if not old or operator == 'SET' then return value end
  if operator == 'BEST' then return math.min(old.value, value) end
  local sum = old.value + value
  if sum ~= math.floor(sum) then sum = tonumber(string.format('%.6f', sum)) end
  return sum == 0 and 0 or sum -- never a negative zero
end

-- find returns a user's entry with its index, or false.
local function find(s, user)
  local entry = entries.find(s, user)
  if entry then entry.index = redis.call('ZRANK', s.entries, entry.member) end
  return entry
end

-- report returns the values of a Go placing.
local function report(s, entry, metadata, changed, old)
  local rank = changed and standings.rankOf(s, entry.index, entry.score) or old.rank
  return {changed, entry.index, rank, entry.member, entry.score, metadata or false, old and old.rank, old and old.score}
end

local function reportUnchanged(s, user, entry)
  entry.rank = standings.rankOf(s, entry.index, entry.score)
  return report(s, entry, standings.metadataOf(s, user), false, entry)
end

-- replay answers a score whose idempotency key is in use, or returns nil. The
-- entry is left to Go if the first attempt went to other standings than `s`.
local function replay(item, s)
  local used = redis.call('GET', item.receipt.key)
  if not used then return nil end
  local fingerprint, usedAt, usedIn = string.match(used, '^(%S+) (%S+) ?(%S*)$')
  if usedIn ~= (life or '') then return nil end
  if fingerprint ~= item.receipt.fingerprint then return verdict.refused('conflict') end
  local at = tonumber(usedAt)
  local entry = s and s.intact and at >= s.starts and at < s.ends and find(s, item.user)
  return verdict.ok(usedAt, entry and reportUnchanged(s, item.user, entry) or false)
end

local function keepReceipt(receipt, at)
  local text = receipt.fingerprint .. ' ' .. common.exact(at) .. (life and ' ' .. life or '')
  redis.call('SET', receipt.key, text, 'EX', RECEIPT_SECONDS)
end

-- write stores a changed result, and returns the new entry with its index.
local function write(s, item, value, old, at, arrival)
  local stamp = member.stamp(old and math.max(at, member.reachedAt(old.member)) or at, arrival)
  local entry = entries.put(s, item.user, value, stamp, item.metadata, old)
  entry.index = redis.call('ZRANK', s.entries, entry.member)
  topChanged = topChanged or entry.index < args.cachedRows or (old and old.index < args.cachedRows)
  s.changed, s.gained = true, s.gained or not old
  return entry
end

local function submit(item)
  local first = item.stretches[1] and args.stretches[item.stretches[1]]
  local replayed = item.receipt and replay(item, first)
  if replayed then return replayed end
  if anyBans and redis.call('SISMEMBER', b.bans, item.user) == 1 then return verdict.refused('banned') end
  if item.closed then return verdict.refused('closed') end

  local olds, values = {}, {}
  for i, number in ipairs(item.stretches) do
    local s = args.stretches[number]
    if not s.intact then return verdict.refused('damaged') end
    olds[i] = find(s, item.user)
    values[i] = combine(item.operator, olds[i], item.score)
    if math.abs(values[i]) > MAX_SCORE then return verdict.refused('overflow') end
  end

  local at = math.min(item.at or now, now)
  if item.receipt then keepReceipt(item.receipt, at) end
  local arrival
  local placing = false
  for i, number in ipairs(item.stretches) do
    local s, old = args.stretches[number], olds[i]
    if not entries.hasResult(old, values[i]) then
      if i == 1 and old then old.rank = standings.rankOf(s, old.index, old.score) end
      arrival = arrival or nextSequence()
      local entry = write(s, item, values[i], old, at, arrival)
      if i == 1 then placing = report(s, entry, item.metadata, true, old) end
    elseif i == 1 then
      placing = reportUnchanged(s, item.user, old)
    end
  end
  return verdict.ok(false, placing)
end

-- register lists a stretch for sweeps, and forgets those that have expired.
-- During an update their keys may still carry a later deadline.
local function register(s)
  if redis.call('ZADD', b.stretches, s.ends, s.name) == 0 or updating then return end
  if args.retention then redis.call('ZREMRANGEBYSCORE', b.stretches, '-inf', now - args.retention) end
  if args.boardExpiry then common.expireAt({b.stretches}, args.boardExpiry, now) end
end

local function finish()
  if topChanged then board.touchTop(b, now, sequence) end
  for _, s in ipairs(args.stretches) do
    if s.gained then register(s) end
    -- Redis 7.0 deletes a key on the spot if its deadline passes during a script.
    -- So deadlines come last, and far enough ahead for the keys to go together.
    if s.changed and (s.expiry or updating) then
      common.expireAt(standings.keys(s), s.expiry and math.max(s.expiry, now + LAST_WRITE_MILLIS), now)
    end
  end
  common.announce(b.hash)
end

local answers = {}
for i, item in ipairs(items) do answers[i] = submit(item) end
if sequence then finish() end
return verdict.ok({now}, answers)
