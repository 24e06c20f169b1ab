-- A league's memory from one period to the next, which outlasts its standings.
--
-- A user's record holds the period in which they last played, their tier in it, and the
-- tier that they would get if it ended now, so nothing has to run when it does end.
-- A period is its first date as a number, such as 20260302. Tiers count from 1.

local exact = include('exact')

local tiers = {}

-- This field, which is no user's, holds the latest period that has a score.
local LATEST = ''
local latest -- a script serves one leaderboard, so it is read once

function tiers.latest(key)
  latest = latest or tonumber(redis.call('HGET', key, LATEST) or '0')
  return latest
end

-- advance settles all periods before this one.
function tiers.advance(key, period)
  if period <= tiers.latest(key) then return end
  latest = period
  redis.call('HSET', key, LATEST, exact(period))
end

function tiers.isSettled(key, period)
  return period < tiers.latest(key)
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
