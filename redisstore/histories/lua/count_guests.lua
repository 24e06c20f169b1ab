-- Notes that guests have written, and answers each with the guests who must make room.
-- In: countGuestsArgs and countedGuests (guests.go). Out: the evicted ids, for each guest.
--
-- A guest's score is the Unix milliseconds of their last write * 1000, plus a counter of arrival.

local exact = include('exact')
local expireAt = include('expireAt')
local highestScore = include('highestScore')
local readClock = include('readClock')
local verdict = include('verdict')

-- More than one, so that a limit which was lowered is reached.
local MOST_EVICTED = 10

local now = readClock()
local newest = highestScore(args.guests) or 0

-- evict also takes out those whose keys have expired.
local function evict()
  local excess = args.most and redis.call('ZCARD', args.guests) - args.most or 0
  local expired = redis.call('ZCOUNT', args.guests, '-inf', exact((now - args.lifetime) * 1000))
  local count = math.min(math.max(excess, expired), MOST_EVICTED)
  if count == 0 then return {} end
  local idlest = redis.call('ZRANGE', args.guests, 0, count - 1)
  redis.call('ZREM', args.guests, unpack(idlest))
  return idlest
end

local function count(item)
  if item.claim and redis.call('EXISTS', item.claim) == 1 then return verdict.refused('claimed') end
  local score = item.at and item.at * 1000 or math.max(now * 1000, newest + 1)
  newest = math.max(newest, score)
  local old = redis.call('ZSCORE', args.guests, item.id)
  if old then redis.call('ZREM', args.guests, item.id) end -- which lets a guest clear their history on a full Redis
  redis.call('ZADD', args.guests, exact(math.max(score, tonumber(old or '0'))), item.id)
  return verdict.ok(evict())
end

local answers = {}
for i, item in ipairs(items) do answers[i] = count(item) end
expireAt({args.guests}, math.floor(newest / 1000) + args.lifetime, now)
return verdict.ok({}, answers)
