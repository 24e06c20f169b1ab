-- Keeping cohorts, and the tiers that they lead to, in step with the whole.
-- A script that writes ends with lib/review.lua if it finds `s.moved`.

local cohorts = include('cohorts')
local groups = include('groups')
local lexical = include('lexical')
local tiers = include('tiers')

local league = {}

-- An index past any cohort's last, for a user who has no entry.
local ABSENT = 1000

-- Whoever follows the cohort of a user with no entry cannot know its name, and waits for this and the user's id.
local ARRIVAL = '\2'

local function isFinal(s)
  if s.isFinal == nil then s.isFinal = include('final').isInForce(s) end
  return s.isFinal
end

function league.isSettled(s)
  return tiers.isSettled(s.board.tiers, s.league.period) or s.finalAt ~= nil and isFinal(s)
end

-- isClosed tells whether a stretch takes no new entries. Besides those that are settled, that is one that
-- was played and has expired, even if a longer retention has since let it in again: its moves were made.
function league.isClosed(s)
  if league.isSettled(s) then return true end
  return s.ends <= s.board.now and s.league.period == tiers.latest(s.board.tiers) and redis.call('EXISTS', s.keys.cohorts) == 0
end

-- nextTier returns where an index in a cohort leads, as Cohort.PromotedCount and DemotedCount say in Go.
local function nextTier(rules, tier, index)
  if index == ABSENT then return tier end
  if index < rules.promote then return math.min(tier + 1, rules.highestTier) end
  if index >= rules.size - rules.demote then return math.max(tier - 1, 1) end
  return tier
end

-- noteRow is for a user whose row shows other tiers, though no score may have come to their segments.
local function noteRow(s, user)
  for name in string.gmatch(include('details').segmentsOf(s, user) or '', '[^\n]+') do groups.noteChange(s, name) end
end

-- putMove notes where a user of unsettled standings now goes. If the next period has been played, they
-- may have a seat there. That waits for the end of the write, in which a move can change and change back.
function league.putMove(s, user, cohort, move)
  cohorts.putMove(s, user, cohort, move)
  if s.hasSegments then noteRow(s, user) end
  if s.league.period >= tiers.latest(s.board.tiers) then
    tiers.put(s.board.tiers, user, s.league.period, cohort.tier, move)
  else
    s.moved = s.moved or {}
    s.moved[#s.moved + 1] = user
  end
end

-- recordMoves notes where a user now goes, who went from one index to another. All others
-- have shifted by one at most, so only those beside a line that the user crossed have crossed it too.
local function recordMoves(s, cohort, r, user, from, to)
  local rules = s.league
  local function record(whose, index)
    league.putMove(s, whose, cohort, nextTier(rules, cohort.tier, index))
  end
  if from == ABSENT or nextTier(rules, cohort.tier, from) ~= nextTier(rules, cohort.tier, to) then record(user, to) end
  for _, line in ipairs({rules.promote, rules.size - rules.demote}) do
    if (from < line) ~= (to < line) then
      local index = to < line and line or line - 1
      local other = groups.userAt(r, index)
      if other then record(other, index) end
    end
  end
end

-- follow puts `new` in place of `old` in a user's cohort; either may be false. A user with no seat gets one.
function league.follow(s, user, old, new)
  local cohort = cohorts.of(s, user)
  if not cohort then
    if not new then return end
    cohort = cohorts.withRoom(s, tiers.of(s.board.tiers, user, s.league.period))
    cohorts.seat(s, user, cohort)
  end
  tiers.notePlayed(s) -- once the period before is final, a clock that steps back must not reopen it
  local name = cohorts.groupName(cohort)
  groups.noteChange(s, name)
  if not old then groups.noteChange(s, ARRIVAL .. user) end
  local r = groups.named(s, name)
  local from = old and groups.indexOf(r, old) or ABSENT
  if old then lexical.remove(r, old) end
  if new then lexical.add(r, new) end
  if not league.isSettled(s) then recordMoves(s, cohort, r, user, from, new and groups.indexOf(r, new) or ABSENT) end
end

-- noteChange is for a user's entry that shows something new, though it may not have moved.
function league.noteChange(s, user)
  local cohort = cohorts.of(s, user)
  if cohort then groups.noteChange(s, cohorts.groupName(cohort)) end
end

-- withRoomPreferring returns the cohort with any wanted number, unless it is full or of another tier.
local function withRoomPreferring(s, tier, wanted)
  local cohort = wanted and (cohorts.at(s, wanted) or cohorts.open(s, wanted, tier))
  if cohort and cohort.tier == tier and cohort.held < s.league.size then return cohort end
  return cohorts.withRoom(s, tier)
end

-- reseat moves a user, with any entry, to a tier's cohort, and returns it. The old seat
-- stays taken, and is theirs again if they come back, so that a change which is undone leaves their rivals the same.
function league.reseat(s, user, tier, wanted)
  local entry = include('standings').find(s, user)
  if entry then league.follow(s, user, entry, false) end
  local cohort = cohorts.leaveFor(s, user, tier) or withRoomPreferring(s, tier, wanted)
  cohorts.seat(s, user, cohort)
  groups.noteChange(s, cohorts.groupName(cohort)) -- it may be new
  if entry then
    league.follow(s, user, false, entry)
  elseif not league.isSettled(s) then
    league.putMove(s, user, cohort, tier)
  end
  return cohort
end

return league
