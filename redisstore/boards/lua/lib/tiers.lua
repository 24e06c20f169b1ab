-- A league's memory from one period to the next, which outlasts its standings.
--
-- A user's record holds the period in which they last played, their tier in it, and the
-- tier that they would get if it ended now, so nothing has to run when it does end.
-- A period is its first date as a number, such as 20260302. Tiers count from 1. A record has spaces between the three.

local exact = include('exact')

local tiers = {}

-- This field, which is no user's, holds the latest period that has a score,
-- and then the first that is not known to be settled, if that is another.
local PROGRESS = ''
local latest, unsettled -- a script serves one leaderboard, so they are read once

local function readProgress(key)
  if latest then return end
  local first, second = string.match(redis.call('HGET', key, PROGRESS) or '0', '^(%d+) ?(%d*)$')
  latest, unsettled = tonumber(first), tonumber(second == '' and first or second)
end

function tiers.latest(key)
  readProgress(key)
  return latest
end

function tiers.isSettled(key, period)
  readProgress(key)
  return period < unsettled
end

-- advance notes that a period has a score, and that all before another are settled. Neither ever goes back.
function tiers.advance(key, played, firstUnsettled)
  readProgress(key)
  if played <= latest and firstUnsettled <= unsettled then return end
  latest, unsettled = math.max(latest, played), math.max(unsettled, firstUnsettled)
  redis.call('HSET', key, PROGRESS, exact(latest) .. (unsettled == latest and '' or ' ' .. exact(unsettled)))
end

-- isUnderReview tells whether the period before open standings can stay unsettled while they are played.
-- An import holds up finality, or moves would be settled by half the entries.
local function isUnderReview(b, previous)
  if previous.finalAt <= b.now and not b.importing then return false end
  return previous.period ~= tiers.latest(b.tiers) or redis.call('EXISTS', previous.cohorts) == 1 -- or it has expired
end

-- notePlayed settles all periods before open standings, except one that is under review.
function tiers.notePlayed(s)
  local b, period, previous = s.board, s.league.period, s.league.previous
  local staysOpen = previous and not tiers.isSettled(b.tiers, previous.period) and isUnderReview(b, previous)
  tiers.advance(b.tiers, period, staysOpen and previous.period or period)
end

-- find returns a user's record, or nil.
function tiers.find(key, user)
  local period, tier, nextTier = string.match(redis.call('HGET', key, user) or '', '^(%d+) (%d+) (%d+)$')
  return period and {period = tonumber(period), tier = tonumber(tier), next = tonumber(nextTier)}
end

function tiers.put(key, user, period, tier, nextTier)
  redis.call('HSET', key, user, string.format('%d %d %d', period, tier, nextTier))
end

-- of returns the tier in which a user's first score of a period would seat them.
function tiers.of(key, user, period)
  local record = tiers.find(key, user)
  if not record then return 1 end
  return period > record.period and record.next or record.tier
end

return tiers
