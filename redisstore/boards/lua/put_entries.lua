-- Sets many entries of one stretch, in order, after any seats and cohorts of its league.
-- What is as given is left alone. See put.go.

local board = include('board')
local changes = include('changes')
local common = include('common')
local details = include('details')
local entries = include('entries')
local member = include('member')
local results = include('results')
local standings = include('standings')
local verdict = include('verdict')

local b, s = args.board, args.stretch
if not board.isAt(b, args.revision) then return verdict.stale() end
if not standings.open(s) then return verdict.refused('damaged') end
local now, sequence = common.clock(), tonumber(redis.call('HGET', b.hash, 'sequence') or '0')
if args.newScores and s.final and include('final').hasCome(s, now) then return verdict.refused('final') end
if args.newScores and s.league and include('league').isSettled(s) then return verdict.refused('settled') end

local function isBanned(given)
  return not given.sequence and redis.call('SISMEMBER', b.bans, given.user) == 1
end

-- A first segment waits until Go has extended the leaderboard.
for _, given in ipairs(s.groups and {} or args.entries) do
  local segments = given.details and given.details.segments
  if segments and #segments > 0 and not isBanned(given) then return verdict.refused('unextended') end
end

local mayBeHidden = s.unrankedTotal > 0 or b.hidden and redis.call('HLEN', b.hidden) > 0
local begun, changed, banned = false, 0, 0

local function begin()
  if not begun then changes.begin(b, s) end
  begun = true
end

local function restoreSeat(given)
  local cohort = include('cohorts').of(s, given.user)
  if cohort and cohort.tier == given.tier then return end
  begin()
  include('league').reseat(s, given, standings.find(s, given.user))
end

local function restoreCohort(given)
  local cohorts = include('cohorts')
  local cohort = cohorts.at(s, given.number)
  if cohort and (cohort.tier ~= given.tier or cohort.vacated >= given.vacated) then return end
  begin()
  cohort = cohort or cohorts.open(s, given.number, given.tier)
  cohort.vacated = given.vacated
  cohorts.save(s, cohort)
end

-- restore stores an entry of an export exactly. It and `set` tell whether that changed anything.
local function restore(given, old, sameResult)
  local stamp, shown = member.stamp(given.reachedAt, given.sequence), given.details or {}
  local segments = shown.segments or {}
  sequence = math.max(sequence, given.sequence)
  local same = sameResult and old.stamp == stamp and details.metadataOf(s, given.user) == (shown.metadata or false)
  if same and not entries.changesSegments(s, given.user, segments) then return false end
  begin()
  given.stamp = stamp
  entries.put(s, given, old, segments)
  details.putMetadata(s, given.user, given.details)
  return true
end

-- set stores a new score, which takes the next sequence. If it has no time of its
-- own, only another result moves the entry.
local function set(given, old, sameResult)
  local segments = given.details and given.details.segments
  if sameResult and (not given.reachedAt or given.reachedAt == member.reachedAt(old.stamp)) then
    if not entries.changesSegments(s, given.user, segments) then return false end
    begin()
    entries.putSegments(s, old, segments)
    return true
  end
  begin()
  sequence = sequence + 1
  given.stamp = member.stamp(given.reachedAt or entries.timeAfterTies(s, given, args.defaultTime), sequence)
  entries.put(s, given, old, segments)
  if not sameResult then details.putMetadata(s, given.user, nil) end
  return true
end

local function store(given)
  local old, how = standings.find(s, given.user), given.sequence and restore or set
  if how(given, old, old and results.compare(given, old) == 0) then changed = changed + 1 end
end

local function storeWithHiding(given)
  local hiding = include('hiding')
  local isHidden = hiding.isHidden(b, given.user)
  if isHidden or redis.call('HEXISTS', s.unranked, given.user) == 1 then
    begin()
    hiding.show(s, given.user)
  end
  store(given)
  if isHidden then hiding.hide(s, given.user) end
end

for _, given in ipairs(args.seats or {}) do restoreSeat(given) end
for _, given in ipairs(args.cohorts or {}) do restoreCohort(given) end
for _, given in ipairs(args.entries) do
  if isBanned(given) then
    banned = banned + 1
  elseif mayBeHidden then
    storeWithHiding(given)
  else
    store(given)
  end
end

if begun then
  redis.call('HSET', b.hash, 'sequence', common.exact(sequence))
  changes.finish(b, s, args.boardExpiry, now)
end
return verdict.ok(changed, banned)
