-- Who sits where in one period of a league. A cohort is a table of its `number`, its
-- `tier`, how many seats are `held` by users, and how many were `vacated` by erased or reseated ones.
--
-- A seat holds its cohort's number and its move: the tier that it leads to. The move follows the user's
-- place until the period is settled. Seats that were settled before moves were kept have none.
--
-- Both are stored as their numbers with spaces between: a cohort as tier, held and vacated, and a seat as cohort and move.

local exact = include('exact')
local tiers = include('tiers')

local cohorts = {}

-- Besides a field for each cohort, their hash has the highest number, of all and of each tier.
local NEWEST = 'newest'

-- It also has, behind this and a user's id, the numbers of the cohorts that they have been reseated from.
local LEFT = 'left:'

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

-- ofSeat returns a stored seat's cohort, or nil, and its move.
local function ofSeat(s, seat)
  local number, move = string.match(seat or '', '^(%d+) ?(%d*)$')
  if not number then return nil end
  return cohorts.at(s, tonumber(number)), move ~= '' and tonumber(move) or nil
end

-- of returns the cohort in which a user has a seat, or nil, and their move.
function cohorts.of(s, user)
  return ofSeat(s, redis.call('HGET', s.keys.seats, user))
end

-- tiersOf returns a Go storedTiers, or false, for each of one or more users.
function cohorts.tiersOf(s, users)
  local each, bySeat = redis.call('HMGET', s.keys.seats, unpack(users)), {}
  for i = 1, #users do
    local seat = each[i]
    if seat and not bySeat[seat] then
      local cohort, move = ofSeat(s, seat)
      bySeat[seat] = cohort and {cohort.tier, move or false}
    end
    each[i] = seat and bySeat[seat] or false
  end
  return each
end

function cohorts.save(s, cohort)
  local stored = string.format('%d %d %d', cohort.tier, cohort.held, cohort.vacated)
  redis.call('HSET', s.keys.cohorts, exact(cohort.number), stored)
end

-- open returns a new cohort, which the caller must save.
function cohorts.open(s, number, tier)
  tiers.notePlayed(s)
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

function cohorts.putMove(s, user, cohort, move)
  redis.call('HSET', s.keys.seats, user, exact(cohort.number) .. (move and ' ' .. exact(move) or ''))
end

function cohorts.seat(s, user, cohort)
  cohorts.putMove(s, user, cohort, nil)
  cohort.held = cohort.held + 1
  cohorts.save(s, cohort)
end

-- leftBy returns the numbers of the cohorts that keep a seat for a user's return.
function cohorts.leftBy(s, user)
  local stored, numbers = redis.call('HGET', s.keys.cohorts, LEFT .. user), {}
  for number in string.gmatch(stored or '', '%d+') do numbers[#numbers + 1] = tonumber(number) end
  return numbers
end

function cohorts.putLeft(s, user, numbers)
  if #numbers == 0 then return redis.call('HDEL', s.keys.cohorts, LEFT .. user) end
  redis.call('HSET', s.keys.cohorts, LEFT .. user, table.concat(numbers, ' '))
end

-- vacate takes a user's seat away, and returns its cohort, or nil if they have none. The seat stays taken.
local function vacate(s, user)
  local cohort = cohorts.of(s, user)
  if not cohort then return nil end
  redis.call('HDEL', s.keys.seats, user)
  cohort.held, cohort.vacated = cohort.held - 1, cohort.vacated + 1
  cohorts.save(s, cohort)
  return cohort
end

-- leaveFor vacates any seat of a user who is going to another tier. If they have left a
-- seat in that tier before, it returns that cohort with the seat free, for the caller to seat them.
function cohorts.leaveFor(s, user, tier)
  local from = vacate(s, user)
  if not from then return nil end
  local left, former = {from.number}, nil
  for _, number in ipairs(cohorts.leftBy(s, user)) do
    local cohort = cohorts.at(s, number)
    if cohort and cohort.tier ~= tier then
      left[#left + 1] = number
    elseif cohort and cohort.vacated > 0 and cohort.held < s.league.size then -- an import may have filled it
      former, cohort.vacated = cohort, cohort.vacated - 1
    end
  end
  cohorts.putLeft(s, user, left)
  return former
end

-- erase forgets whose seats a user's were.
function cohorts.erase(s, user)
  if vacate(s, user) then cohorts.putLeft(s, user, {}) end
end

return cohorts
