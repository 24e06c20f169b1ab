-- The rows of the results of open standings. A steady entry is its own row: see lib/drift.lua.
-- Any other row is stored in the hash that lib/final.lua describes, as four lines: the user id, the rank, the
-- stored score, and the member without its user id. The segments follow at once, one on each line, and then
-- a zero byte and the metadata, if there is any.

local details = include('details')
local drift = include('drift')
local exact = include('exact')
local final = include('final')
local standings = include('standings')

local results = {}

-- open must come before any read. It returns false for damaged results.
function results.open(s)
  s.finalCount = s.finalCount or tonumber(redis.call('HGET', s.keys.results, 'total') or '0')
  return not final.isDrifting(s) or drift.open(s, s.finalCount)
end

-- store writes what results_page.go reads. `segments` has one on each line.
function results.store(s, entry, position, rank, metadata, segments)
  local lead = string.sub(entry.member, 1, s.leadBytes)
  local text = table.concat({entry.user, exact(rank), entry.score, lead .. (segments or '')}, '\n')
  local field = exact(position)
  redis.call('HSET', s.keys.results, field, metadata and text .. '\0' .. metadata or text, 'user:' .. entry.user, field)
end

-- storedIn returns the rows that are stored in some positions as a flat list of Go storedRows, and their users.
local function storedIn(s, positions)
  local rows, users = {}, {}
  for i, text in ipairs(#positions > 0 and redis.call('HMGET', s.keys.results, unpack(positions)) or {}) do
    if text then
      local n = #users + 1
      users[n] = string.sub(text, 1, string.find(text, '\n', 1, true) - 1)
      rows[3 * n - 2], rows[3 * n - 1], rows[3 * n] = positions[i], text, false
    end
  end
  for n, tiers in ipairs(s.showsTiers and #users > 0 and include('cohorts').tiersOf(s, users) or {}) do rows[3 * n] = tiers end
  return rows, users
end

-- pageOf returns a Go resultsPage. `steady` has members and scores, and `positions` those whose rows may be stored.
local function pageOf(s, offset, steady, left, positions)
  local b, rank, hidden, steadyDetails = s.board, 0, {}, false
  local stored, users = storedIn(s, positions)
  if #steady > 0 then
    local first = s.layout.sortKeyOf(s, steady[1], steady[2])
    first.value = tonumber(steady[2])
    rank = drift.rankOf(s, first) or 0
    steadyDetails = (s.hasMetadata or s.hasSegments or s.showsTiers) and details.ofRows(s, s, steady) or false
  end
  if b.usesHiding and redis.call('HLEN', b.hidden) > 0 then
    for i = 1, #steady, 2 do users[#users + 1] = s.layout.userOf(s, steady[i]) end -- a hiding may not have come this far
    for i, sanction in ipairs(#users > 0 and redis.call('HMGET', b.hidden, unpack(users)) or {}) do
      if sanction then hidden[#hidden + 1] = users[i] end
    end
  end
  return {{offset, rank, steady, steadyDetails}, left, stored, hidden}
end

-- page returns a Go resultsPage of `size` positions after an offset.
function results.page(s, offset, size)
  size = math.max(0, math.min(size, s.finalCount - offset))
  if size > 0 and final.isDrifting(s) then return pageOf(s, offset, drift.read(s, offset, size)) end
  local positions = {}
  for i = 1, size do positions[i] = exact(offset + i) end
  return pageOf(s, offset, {}, {}, positions)
end

-- positionOf returns the position of a user's row, or nil, and their entry if that is the row.
function results.positionOf(s, user)
  local stored = redis.call('HGET', s.keys.results, 'user:' .. user)
  if stored then return tonumber(stored) end
  local entry = final.isDrifting(s) and standings.find(s, user)
  return entry and drift.positionOf(s, entry) or nil, entry
end

-- rowAt returns a Go resultsPage of the one row that positionOf has found.
function results.rowAt(s, position, entry)
  if entry then return pageOf(s, position - 1, {entry.member, entry.score}, {}, {}) end
  return pageOf(s, position - 1, {}, {}, {exact(position)})
end

-- hasRoom tells whether an imported row finds its position free, and its user without a row.
function results.hasRoom(s, position, user)
  if results.positionOf(s, user) or redis.call('HEXISTS', s.keys.results, exact(position)) == 1 then return false end
  return not final.isDrifting(s) or position <= s.finalCount and #drift.read(s, position - 1, 1) == 0
end

-- keepThrough runs a change that puts `new` in place of `old` in a drifting ranking; either may be false.
function results.keepThrough(s, old, new, change)
  -- A removal comes first, so that an erasure works in a full Redis. It goes on past damage too.
  if old and not drift.unjoin(s, old) and results.open(s) then
    local position = drift.positionOf(s, old)
    local rank = drift.rankOf(s, old) or position
    results.store(s, old, position, rank, details.metadataOf(s, old.user), details.segmentsOf(s, old.user))
    drift.leave(s, position, old)
  end
  change()
  if new then drift.join(s, new) end
  if s.ties == 'DENSE' and old then drift.recount(s, old) end
  if s.ties == 'DENSE' and new then drift.recount(s, new) end
end

return results
