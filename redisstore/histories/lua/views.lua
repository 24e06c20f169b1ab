-- Reads pages of one history, newest first. An index counts from the newest view.
-- In: historyArgs (views_args.go) and viewsPages (views_read.go). Out: a pageAnswer for each.

local exact = include('exact')
local history = include('history')
local verdict = include('verdict')

local h = args.history
local total, stored = history.visible(h)

local function countSince(millis)
  return math.min(total, redis.call('ZCOUNT', h.views, exact(millis * 1000), '+inf'))
end

-- skipped returns the indexes of the items to leave out, from `first` up to `last`: in order, and as a set.
local function skipped(ids, first, last)
  local ordered, isSkipped = {}, {}
  for _, id in ipairs(ids) do
    local index = redis.call('ZREVRANK', h.views, id)
    if index and index >= first and index < last and not isSkipped[index] then
      ordered[#ordered + 1], isSkipped[index] = index, true
    end
  end
  table.sort(ordered)
  return ordered, isSkipped
end

-- start returns the index at which a page begins.
local function start(item, first, skips)
  if item.oldest then return math.max(0, total - item.size) end
  if item.after then return math.max(first, stored - include('seek').countBefore(h.views, item.after)) end
  local from = first + item.offset
  for _, index in ipairs(skips) do
    if index <= from then from = from + 1 end
  end
  return from
end

local function without(rows, from, isSkipped)
  local kept = {}
  for i = 1, #rows, 2 do
    if not isSkipped[from + (i - 1) / 2] then kept[#kept + 1], kept[#kept + 2] = rows[i], rows[i + 1] end
  end
  return kept
end

local function metadataOf(rows)
  if #rows == 0 or redis.call('EXISTS', h.metadata) == 0 then return {} end
  local ids = {}
  for i = 1, #rows, 2 do ids[#ids + 1] = rows[i] end
  return redis.call('HMGET', h.metadata, unpack(ids))
end

-- page answers with how many views match, how many of those come before the page, and its rows.
local function page(item)
  local first = item.before and countSince(item.before) or 0
  local last = item.since and countSince(item.since) or total
  local skips, isSkipped = skipped(item.skip or {}, first, last)
  local from = math.min(start(item, first, skips), last)
  local ahead, to = from - first, from + item.size
  for _, index in ipairs(skips) do
    if index < from then
      ahead = ahead - 1
    elseif index < to then
      to = to + 1
    end
  end
  to = math.min(to, last)
  local rows = from < to and redis.call('ZREVRANGE', h.views, from, to - 1, 'WITHSCORES') or {}
  if #skips > 0 then rows = without(rows, from, isSkipped) end
  return verdict.ok(last - first - #skips, ahead, rows, metadataOf(rows))
end

local answers = {}
for i, item in ipairs(items) do answers[i] = page(item) end
return verdict.ok({}, answers)
