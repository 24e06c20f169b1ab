-- Who sits where in one period of a league. A cohort is a table of its `number`, its
-- `tier`, how many seats are `held` by users, and how many were `vacated` by erased ones.

local exact = include('exact')
local tiers = include('tiers')

local cohorts = {}

-- Besides a field for each cohort, their hash has the highest number, of all and of each tier.
local NEWEST = 'newest'

local function newestField(tier)
  return tier and NEWEST .. ':' .. tier or NEWEST
end

local function newest(s, tier)
  return tonumber(redis.call('HGET', s.keys.cohorts, newestField(tier)) or '0')
end

-- areIntact tells whether the keys of open standings' league belong together.
function cohorts.areIntact(s)
  local hasSeats, hasCohorts = redis.call('HLEN', s.keys.seats) > 0, redis.call('HLEN', s.keys.cohorts) > 0
  local hasTiers = redis.call('HLEN', s.board.tiers) > 0
  return (s.total == 0 or hasSeats) and (not hasSeats or hasCohorts) and (not hasCohorts or hasTiers)
end

-- groupName starts with a control character, as no segment does.
function cohorts.groupName(cohort)
  return '\1' .. exact(cohort.number)
end

-- at returns the cohort with a number, or nil.
function cohorts.at(s, number)
  local stored = redis.call('HGET', s.keys.cohorts, exact(number))
  local tier, held, vacated = string.match(stored or '', '^(%d+) (%d+) (%d+)$')
  return tier and {number = number, tier = tonumber(tier), held = tonumber(held), vacated = tonumber(vacated)}
end

-- of returns the cohort in which a user has a seat, or nil.
function cohorts.of(s, user)
  local number = redis.call('HGET', s.keys.seats, user)
  return number and cohorts.at(s, tonumber(number)) or nil
end

function cohorts.save(s, cohort)
  local stored = string.format('%d %d %d', cohort.tier, cohort.held, cohort.vacated)
  redis.call('HSET', s.keys.cohorts, exact(cohort.number), stored)
end

-- open returns a new cohort, which the caller must save.
function cohorts.open(s, number, tier)
  tiers.advance(s.board.tiers, s.league.period)
  redis.call('HSET', s.keys.cohorts,
    newestField(), exact(math.max(number, newest(s))), newestField(tier), exact(math.max(number, newest(s, tier))))
  return {number = number, tier = tier, held = 0, vacated = 0}
end

-- withRoom returns a tier's newest cohort, or a new one if that is full.
function cohorts.withRoom(s, tier)
  local cohort = cohorts.at(s, newest(s, tier))
  if cohort and cohort.held + cohort.vacated < s.league.size then return cohort end
  return cohorts.open(s, newest(s) + 1, tier)
end

function cohorts.seat(s, user, cohort)
  redis.call('HSET', s.keys.seats, user, exact(cohort.number))
  cohort.held = cohort.held + 1
  cohorts.save(s, cohort)
end

-- vacate forgets whose seat it was, if the user has one. The seat stays taken.
function cohorts.vacate(s, user)
  local cohort = cohorts.of(s, user)
  if not cohort then return end
  redis.call('HDEL', s.keys.seats, user)
  cohort.held, cohort.vacated = cohort.held - 1, cohort.vacated + 1
  cohorts.save(s, cohort)
end

return cohorts
