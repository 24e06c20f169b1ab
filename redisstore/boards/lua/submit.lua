-- Applies scores to one leaderboard, in order. Each goes to all of its stretches,
-- or is refused and goes to none. See submit.go.

local board = include('board')
local common = include('common')
local details = include('details')
local entries = include('entries')
local member = include('member')
local results = include('results')
local standings = include('standings')
local verdict = include('verdict')

local LAST_WRITE_MILLIS = 100

local b, now = args.board, common.clock()
local revision, updating, life = unpack(redis.call('HMGET', b.hash, 'revision', 'updating', 'life'))
if revision ~= args.revision or now < args.validFrom or now >= args.validUntil then return verdict.stale() end

-- A key of the wrong type must fail here, before any score has been applied.
redis.call('ZCARD', b.stretches)
local anyBans = redis.call('SCARD', b.bans) > 0
local anyHidden = b.hidden and redis.call('HLEN', b.hidden) > 0
for i = 1, #args.stretches do args.stretches[i].intact = standings.open(args.stretches[i]) end

local sequence -- the last one used, or nil until an entry changes
local topChanged = false
local halted = false

-- unlessFull runs a score's first write, and returns nil if Redis has no room for it.
-- The scores that need no write still get their answers.
local function unlessFull(...)
  local reply = redis.pcall(...)
  if type(reply) ~= 'table' or not reply.err then return reply end
  if not string.find(reply.err, 'OOM', 1, true) then error(reply.err) end
end

-- reserveSequence takes a number for every score at once, so none is ever used twice. It returns nil in a full store.
local function reserveSequence()
  if sequence then return sequence end
  local last = unlessFull('HINCRBY', b.hash, 'sequence', common.exact(#items))
  sequence = last and last - #items
  return sequence
end

local function operatorOf(item)
  return item.operator or args.usualOperator
end

-- standingOf returns an entry's index and rank.
local function standingOf(s, entry)
  local index = standings.indexOf(s, entry)
  return index, standings.rankOf(s, index, entry)
end

-- unchanged returns the answer to a score that leaves an entry's result as it is, or that has no entry to show.
local function unchanged(s, entry, firstMadeAt)
  if not entry then return verdict.ok(firstMadeAt, false, false, '0', false, 0, 0, false, false, false) end
  local stored, score = s.layout.memberOf(s, entry)
  local index, rank = standingOf(s, entry)
  local kept = details.ofUser(s, entry.user)
  return verdict.ok(firstMadeAt, false, stored, score, kept, index, rank, rank, common.exact(entry.value), false)
end

-- replay answers a score whose idempotency key is in use, or returns nil. The
-- entry is left to Go if the first attempt went to other standings than `s`.
local function replay(item, s)
  local fingerprint, usedAt = include('receipts').find(item.receipt, life)
  if not fingerprint then return nil end
  if fingerprint ~= item.receipt.fingerprint then return verdict.refused('conflict') end
  local at = tonumber(usedAt)
  local isHere = s and s.intact and at >= s.starts and at < s.ends
  return unchanged(s, isHere and standings.find(s, item.user), usedAt)
end

-- admit counts a score against its user's allowances, and keeps its receipt. It returns any refusal.
local function admit(item)
  local pace, keys = item.pace, item.receipt and item.receipt.allowance
  local wait = pace and include('allowances').wait(pace, now)
  if wait then return verdict.later('pace', wait) end
  wait = keys and include('allowances').wait(keys, now)
  if wait then return verdict.later('keys', wait) end

  local madeAt = math.min(item.at or now, now)
  if item.receipt and not unlessFull(include('receipts').keep(item.receipt, life, madeAt)) then return verdict.refused('full') end
  if pace and not unlessFull(include('allowances').spend(pace, now)) then return verdict.refused('full') end
  if keys then redis.call(include('allowances').spend(keys, now)) end
  return nil
end

-- reachedAt returns the time of s.new. A best result is one score's, and has that
-- score's time. Any other result comes after the one that it replaces.
local function reachedAt(s, item)
  local isDated = item.at and item.at <= now
  if isDated and operatorOf(item) == 'BEST' then return item.at end
  local at = isDated and item.at or entries.timeAfterTies(s, s.new, now)
  return s.old and math.max(at, member.reachedAt(s.old.stamp)) or at
end

-- write replaces s.old with s.new. It returns the answer that goes with that, if one is wanted.
local function write(s, item, segments, arrival, isAnswered)
  local old, new, oldIndex, oldRank = s.old, s.new, nil, false
  -- Ranks are the dearest thing here. An entry that improves is no further down than before.
  if old and (args.previous or results.compare(new, old) > 0) then oldIndex, oldRank = standingOf(s, old) end
  new.stamp = member.stamp(reachedAt(s, item), arrival)
  local stored, score = entries.put(s, new, old, segments)
  local kept = details.putMetadata(s, item.user, item.details)
  local index = redis.call('ZRANK', s.entries, stored)
  topChanged = topChanged or index < args.cachedRows or (oldIndex or index) < args.cachedRows
  s.changed = true
  if not old then s.gained = true end
  if isAnswered then return nil end

  local passed = args.overtaken and oldIndex and math.min(args.overtaken, oldIndex - index) or 0
  return verdict.ok(false, true, stored, score, kept, index, standings.rankOf(s, index, new),
    oldRank, oldRank and common.exact(old.value), passed > 0 and {standings.run(s, s, index + 1, passed)})
end

-- regroup gives s.old other segments, which cached rows show too.
local function regroup(s, segments)
  entries.putSegments(s, s.old, segments)
  topChanged = topChanged or standings.indexOf(s, s.old) < args.cachedRows
  s.changed = true
end

-- prepare works out s.old and s.new in each stretch, or that it is skipped. It returns any refusal.
local function prepare(item, numbers)
  local skipped = 0
  for i = 1, #numbers do
    local s = args.stretches[numbers[i]]
    if not s.intact then return verdict.refused('damaged') end
    if s.league then s.skipped = include('league').isSettled(s) and 'settled' end
    if s.final and include('final').hasCome(s, now) then s.skipped = 'final' end
    if s.skipped then
      skipped = skipped + 1
    else
      s.old = standings.findAny(s, item.user)
      s.new = {user = item.user, value = item.score, stamp = false, score = false}
      if s.tiebreakers then s.new.tiebreakers = item.tiebreakers end
      local overflow = s.old and results.combine(operatorOf(item), s.old, s.new)
      if overflow then return verdict.refused(overflow) end
    end
  end
  return skipped > 0 and skipped == #numbers and verdict.refused(args.stretches[numbers[1]].skipped)
end

local function apply(item, numbers, segments)
  local arrival, answer -- the answer is about the first stretch
  for i = 1, #numbers do
    local s = args.stretches[numbers[i]]
    local changes = not s.skipped and not (s.old and results.compare(s.new, s.old) == 0)
    local regroups = not s.skipped and not changes and entries.changesSegments(s, item.user, segments)
    if not arrival and (changes or regroups) then
      if not reserveSequence() then return verdict.refused('full') end
      sequence = sequence + 1
      arrival = sequence
    end
    if regroups then regroup(s, segments) end
    local written = changes and write(s, item, segments, arrival, answer ~= nil)
    answer = answer or written or unchanged(s, not s.skipped and s.old, false)
  end
  return answer or unchanged(nil, false, false)
end

-- applyWithHiding is apply on a leaderboard where the user, or one of their entries, may be hidden.
local function applyWithHiding(item, numbers, segments)
  local isHidden = anyHidden and redis.call('HEXISTS', b.hidden, item.user) == 1
  local moved = {}
  for i = 1, #numbers do
    local s = args.stretches[numbers[i]]
    if not s.skipped and (isHidden or s.old and s.old.unrankedSegments) then moved[#moved + 1] = s end
  end
  if #moved > 0 and not reserveSequence() then return verdict.refused('full') end
  for _, s in ipairs(moved) do
    include('hiding').show(s, item.user)
    s.changed, topChanged = true, topChanged or not isHidden
  end
  local answer = apply(item, numbers, segments)
  if not isHidden then return answer end

  for _, s in ipairs(moved) do include('hiding').hide(s, item.user) end
  local s = args.stretches[numbers[1] or 0]
  if not s or s.skipped then return answer end
  local changed, previous = not s.old or results.compare(s.new, s.old) ~= 0, s.old and common.exact(s.old.value)
  return verdict.ok(false, changed, false, '0', false, 0, 0, false, previous, false)
end

local function submit(item)
  local numbers = item.stretches or args.usualStretches
  local replayed = item.receipt and replay(item, args.stretches[numbers[1] or 0])
  if replayed then return replayed end
  if anyBans and redis.call('SISMEMBER', b.bans, item.user) == 1 then return verdict.refused('banned') end
  if item.refusal then return verdict.refused(item.refusal) end
  local refusal = prepare(item, numbers)
  if refusal then return refusal end

  -- A first segment, and the scores after it, wait until Go has extended the leaderboard.
  local segments = item.details and item.details.segments
  halted = args.firstSegments and segments and #segments > 0 and #numbers > 0
  if halted then return verdict.refused('unextended') end

  refusal = (item.receipt or item.pace) and admit(item)
  if refusal then return refusal end
  if b.hidden then return applyWithHiding(item, numbers, segments) end
  return apply(item, numbers, segments)
end

-- register lists a stretch for sweeps, and forgets those that have expired.
-- During an update their keys may still carry a later deadline.
local function register(s)
  if redis.call('ZADD', b.stretches, s.ends, s.name) == 0 or updating then return end
  if args.retention then redis.call('ZREMRANGEBYSCORE', b.stretches, '-inf', now - args.retention) end
  board.expireAdded(b, args.boardExpiry, now)
end

local function finish()
  if topChanged then board.touchTop(b, now, sequence) end
  for i = 1, #args.stretches do
    local s = args.stretches[i]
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
for i = 1, #items do answers[i] = halted and verdict.refused('unextended') or submit(items[i]) end
if sequence then finish() end
return verdict.ok({now}, answers)
