-- Adds gains to some items' viewers, and ranks the items anew in each window. A repeat does nothing.
-- In: countViewersArgs (popular_write.go).
--
-- An item's record is steps, as in "20826:2 20820:1": its viewers in a window are the sum of the steps of that day
-- and later ones. So nothing happens at midnight. A window's counts only rise, so its best few can be kept exactly:
-- an item that drops out can return only by a gain of its own, which brings its whole count.

local exact = include('exact')
local readClock = include('readClock')
local verdict = include('verdict')

local HOUR, DAY = 3600000, 86400000

local today = math.floor(readClock() / DAY)

local windows = {}
for _, window in ipairs(args.windows) do windows[window.day] = window end

-- A key outlives its last window by an hour or two, so that not all expire at once.
-- Its name decides by how much, since a deadline must not tell when an item was viewed.
local function expireAfter(key, day)
  local spread = tonumber(string.sub(redis.sha1hex(key), 1, 7), 16) % HOUR
  redis.call('PEXPIREAT', key, exact((day + 1) * DAY + HOUR + spread))
end

-- read returns an item's steps by day, and the last of those days.
local function read(key)
  local steps, last = {}, 0
  for day, step in string.gmatch(redis.call('GET', key) or '', '(%d+):(%S+)') do
    steps[tonumber(day)] = tonumber(step)
    last = math.max(last, tonumber(day))
  end
  return steps, last
end

-- admit tells whether one more item with no details may be kept until a window.
local function admit(window)
  local asked = redis.call('INCR', window.asked)
  if asked == 1 then expireAfter(window.asked, window.day) end
  return asked <= args.mostUnknown
end

-- rankings holds, under its key, what each will get.
local rankings = {}

local function rank(key, day, id, viewers)
  if not rankings[key] then
    local lowest = redis.call('ZRANGE', key, args.ranked - 1, args.ranked - 1, 'WITHSCORES')[2]
    rankings[key] = {day = day, least = lowest and -tonumber(lowest) or 0, rows = {}}
  end
  local rows = rankings[key].rows
  if viewers < rankings[key].least then return end
  rows[#rows + 1] = exact(-viewers)
  rows[#rows + 1] = id
end

local function add(gained)
  local steps, lastBefore = read(gained.key)
  local last = lastBefore
  for _, step in ipairs(gained.steps) do
    steps[step.day] = (steps[step.day] or 0) + step.by
    last = math.max(last, step.day)
  end
  if last < today then return end
  if not gained.isKnown and last > lastBefore and not (windows[last] and admit(windows[last])) then return end

  local viewers, written = 0, {}
  for day = last, today, -1 do
    if (steps[day] or 0) ~= 0 then
      viewers = viewers + steps[day]
      written[#written + 1] = exact(day) .. ':' .. exact(steps[day])
    end
    local window = viewers >= args.fewest and windows[day]
    if window then rank(gained.isKnown and window.known or window.unknown, day, gained.id, viewers) end
  end
  redis.call('SET', gained.key, table.concat(written, ' '))
  expireAfter(gained.key, last)
end

local function store(key, ranking)
  redis.call('ZADD', key, unpack(ranking.rows))
  local beaten = redis.call('ZRANGE', key, args.ranked, -1)
  if #beaten > 0 then redis.call('ZREM', key, unpack(beaten)) end
  expireAfter(key, ranking.day)
end

if not redis.call('SET', args.receipt, '1', 'NX', 'PX', exact(args.receiptMillis)) then return verdict.ok() end
for _, gained in ipairs(args.gains) do add(gained) end
for key, ranking in pairs(rankings) do
  if #ranking.rows > 0 then store(key, ranking) end
end
return verdict.ok()
