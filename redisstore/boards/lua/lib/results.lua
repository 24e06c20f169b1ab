-- The rows of the results of open standings. A steady entry is its own row: see lib/drift.lua.
-- Any other row is stored in the hash that lib/final.lua describes.

local details = include('details')
local drift = include('drift')
local exact = include('exact')
local final = include('final')
local standings = include('standings')

local results = {}

local GAP = ''

-- open must come before any read. It returns false for damaged results.
function results.open(s)
  s.finalCount = s.finalCount or tonumber(redis.call('HGET', s.keys.results, 'total') or '0')
  return not final.isDrifting(s) or drift.open(s, s.finalCount)
end

-- store takes an entry with its `position`, `rank`, `metadata` and `segments`, which are one on each line.
function results.store(s, row)
  local position, lead = exact(row.position), string.sub(row.member, 1, s.leadBytes)
  local text = table.concat({row.user, exact(row.rank), row.score, lead .. (row.segments or '')}, '\n')
  redis.call('HSET', s.keys.results, position, row.metadata and text .. '\0' .. row.metadata or text, 'user:' .. row.user, position)
end

-- parse reads what results.store wrote. A lead can hold any bytes, but has a known length.
local function parse(s, text)
  local user, rank, score, leadAt = string.match(text, '^([^\n]+)\n(%d+)\n([^\n]+)\n()')
  local segmentsAt = leadAt + s.leadBytes
  local zeroAt = string.find(text, '\0', segmentsAt, true)
  local segments = string.sub(text, segmentsAt, zeroAt and zeroAt - 1 or #text)
  return {
    user = user, rank = tonumber(rank), score = score, member = string.sub(text, leadAt, segmentsAt - 1) .. user,
    metadata = zeroAt and string.sub(text, zeroAt + 1), segments = segments ~= '' and segments, isStored = true,
  }
end

-- steadyRow returns a user's entry with its position and rank, or nil unless it is steady.
local function steadyRow(s, entry)
  local position = entry and drift.positionOf(s, entry)
  if not position then return nil end
  return {user = entry.user, member = entry.member, score = entry.score, position = position, rank = drift.rankOf(s, position, entry)}
end

-- ofUser returns a list with a user's row, if they have one.
function results.ofUser(s, user)
  local position = redis.call('HGET', s.keys.results, 'user:' .. user)
  if not position then return {final.isDrifting(s) and steadyRow(s, standings.find(s, user)) or nil} end
  local row = parse(s, redis.call('HGET', s.keys.results, position))
  row.position = tonumber(position)
  return {row}
end

-- rankBelow spares the commands of drift.rankOf wherever the steady row above tells the rank.
local function rankBelow(s, above, row)
  if s.ties == 'FIRST_TO_REACH' then return row.position end
  row.sortKey = s.tiebreakers and s.layout.sortKeyOf(s, row.member).bytes or row.score
  if above and above.sortKey == row.sortKey then return above.rank end
  if above and above.position == row.position - 1 then return s.ties == 'DENSE' and above.rank + 1 or row.position end
  return drift.rankOf(s, row.position, s.tiebreakers and {bytes = row.sortKey} or {score = row.score, value = tonumber(row.score)})
end

-- page returns the rows in `size` positions after an offset.
function results.page(s, offset, size)
  local rows, stored, isDrifting = {}, {}, final.isDrifting(s)
  size = math.min(size, s.finalCount - offset)
  if size <= 0 then return rows end
  if not isDrifting or s.left > 0 then
    for i = 1, size do stored[i] = exact(offset + i) end
    stored = redis.call('HMGET', s.keys.results, unpack(stored))
  end
  local steadyCount = size
  for _, text in ipairs(stored) do
    if text then steadyCount = steadyCount - 1 end
  end
  local steady, taken, above = isDrifting and drift.steadyFrom(s, offset + 1, steadyCount), 0, nil
  for i = 1, size do
    if stored[i] and stored[i] ~= GAP then
      local row = parse(s, stored[i])
      row.position, rows[#rows + 1] = offset + i, row
    elseif steady and not stored[i] then
      local row = {position = offset + i, member = steady[taken + 1], score = steady[taken + 2]}
      row.user, row.rank = s.layout.userOf(s, row.member), rankBelow(s, above, row)
      rows[#rows + 1], taken, above = row, taken + 2, row
    end
  end
  return rows
end

-- reply returns rows as the values of a Go storedRow. If it withholds, a hidden user's has only its index, after all others.
function results.reply(s, rows, withholds)
  local b, users = s.board, {}
  for i, row in ipairs(rows) do users[i] = row.user end
  local anyHidden = withholds and #users > 0 and b.usesHiding and redis.call('HLEN', b.hidden) > 0
  local hidden = anyHidden and redis.call('HMGET', b.hidden, unpack(users)) or {}
  local current = #users > 0 and details.ofUsers(s, users) or {}
  local indexes, ranks, members, each, n = {}, {}, {}, {}, 0
  for i, row in ipairs(rows) do
    if not hidden[i] then
      local own = current[i] or false
      if row.isStored then
        own = own or {}
        own[1], own[2] = row.metadata or false, row.segments
      end
      n = n + 1
      indexes[n], ranks[n], members[2 * n - 1], members[2 * n], each[n] = row.position - 1, row.rank, row.member, row.score, own
    end
  end
  for i, sanction in ipairs(hidden) do
    if sanction then indexes[#indexes + 1] = rows[i].position - 1 end
  end
  return {indexes, ranks}, members, each
end

-- hasRoom tells whether an imported row finds its position free, and its user without a row.
function results.hasRoom(s, position, user)
  local row, own = unpack(redis.call('HMGET', s.keys.results, exact(position), 'user:' .. user))
  if not final.isDrifting(s) then return not (row or own) end
  return row == GAP and #results.ofUser(s, user) == 0
end

-- keepThrough runs a change that puts `new` in place of `old` in a drifting ranking; either may be false.
function results.keepThrough(s, old, new, change)
  -- A removal comes first, so that an erasure works in a full Redis. It goes on past damage too.
  if old and not drift.unjoin(s, old) and results.open(s) then
    local row = steadyRow(s, old)
    row.metadata, row.segments = details.metadataOf(s, old.user), details.segmentsOf(s, old.user)
    results.store(s, row)
    drift.leave(s, row.position, old)
  end
  change()
  if new then drift.join(s, new) end
  if s.ties == 'DENSE' and old then drift.recount(s, old) end
  if s.ties == 'DENSE' and new then drift.recount(s, new) end
end

return results
