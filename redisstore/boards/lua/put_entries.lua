-- Sets many entries of one stretch, in order, after any seats and cohorts of its league.
-- What is as given is left alone.
-- In: putEntriesArgs (import.go). Out: putCounts.

local board = include('board')
local compareSortKeys = include('compareSortKeys')
local details = include('details')
local edit = include('edit')
local entries = include('entries')
local member = include('member')
local standings = include('standings')
local verdict = include('verdict')

local b, s = board.openToWrite(args.board), args.stretch
if not b then return verdict.stale() end
b.usesSegments = true
if not standings.open(b, s) then return verdict.refused('damaged') end
if args.newScores and s.finalAt and include('final').hasCome(s, b.now) then return verdict.refused('final') end
if args.newScores and s.league and b.importing then return verdict.refused('importing') end
if args.newScores and s.league and include('league').isClosed(s) then return verdict.refused('settled') end

local function isBanned(given)
  return not given.sequence and redis.call('ZSCORE', b.bans, given.user)
end

local mayBeHidden = s.unrankedTotal > 0 or b.usesHiding and redis.call('HLEN', b.hidden) > 0
local begun, changed, banned = false, 0, 0

local function begin()
  if not begun then edit.listStretch(s) end
  begun = true
end

-- tierFor prefers the tier that the review of the period before has given. The export may be older than that.
local function tierFor(given)
  local tiers, rules = include('tiers'), s.league
  local record = rules.previous and not include('league').isSettled(s) and tiers.find(b.tiers, given.user)
  local isCurrent = record and (record.period == rules.period or record.period == rules.previous.period)
  return isCurrent and tiers.of(b.tiers, given.user, rules.period) or given.tier
end

-- restoreSeat takes the given move if that was settled, or if the store can no longer work one out.
-- Rows of results show their seats' tiers, so those stay as they are.
local function restoreSeat(given)
  local cohorts, league, tier = include('cohorts'), include('league'), tierFor(given)
  local cohort, move = cohorts.of(s, given.user)
  if cohort and s.finalAt and include('final').isFrozen(s) then return end
  local isNew = not cohort or cohort.tier ~= tier
  if isNew then
    begin()
    if not cohort and given.left then cohorts.putLeft(s, given.user, given.left) end
    cohort, move = league.reseat(s, given.user, tier, given.cohort), nil
  end
  if (isNew or args.wereSettled) and move ~= given.next and league.isSettled(s) then
    begin()
    cohorts.putMove(s, given.user, cohort, given.next)
  end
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
local function restore(given, old, sameSortKey)
  local stamp, shown = edit.stamp(b, given.reachedAt, given.sequence), given.details or {}
  local segments = shown.segments or {}
  local same = sameSortKey and old.stamp == stamp and old.confirmedAt == given.confirmedAt
    and details.metadataOf(s, given.user) == (shown.metadata or false)
  if same and not entries.changesSegments(s, old, segments) then return false end
  begin()
  given.stamp = stamp
  entries.put(s, given, old, segments)
  details.putMetadata(s, given.user, given.details)
  return true
end

-- set stores a new score, which takes the next sequence. If it has no time of its
-- own, only another sort key moves the entry.
local function set(given, old, sameSortKey)
  local segments = given.details and given.details.segments
  if sameSortKey and (not given.reachedAt or given.reachedAt == member.reachedAt(old.stamp)) then
    if not entries.changesSegments(s, old, segments) then return false end
    begin()
    entries.putSegments(s, old, segments)
    return true
  end
  begin()
  given.stamp = edit.stamp(b, given.reachedAt or entries.timeAfterTies(s, given, args.defaultTime))
  entries.put(s, given, old, segments or not old and include('ownSegments').of(b, given.user) or nil)
  if not sameSortKey then details.putMetadata(s, given.user, nil) end
  return true
end

local function store(given)
  local old, how = standings.findAny(s, given.user), given.sequence and restore or set
  local isHidden, wasHidden = mayBeHidden and include('hiding').isHidden(b, given.user), old and old.unrankedSegments
  if isHidden or wasHidden or s.teams then begin() end
  if wasHidden then include('hiding').show(s, old) end
  if how(given, old, old and compareSortKeys(given, old) == 0) then changed = changed + 1 end
  local new = given.stamp and given or old
  if given.areTeamsFinal then include('teams').expectFinalScores(s) end
  if s.teams then
    include('teamEdits').followSetting(s, old, new, {isHidden = isHidden, isScore = true, shares = given.shares})
  end
  if isHidden then include('hiding').hide(s, new) end
end

for _, given in ipairs(args.seats or {}) do restoreSeat(given) end
for _, given in ipairs(args.cohorts or {}) do restoreCohort(given) end
for _, given in ipairs(args.entries) do
  if isBanned(given) then banned = banned + 1 else store(given) end
end

if s.moved then include('review').finish(s) end
if begun then edit.finish(s) end
return verdict.ok(changed, banned)
