-- Stores users' own segments, and moves their entries in some stretches to them. It makes no entry and no seat.
-- In: setSegmentsArgs (segments.go).

local announceScores = include('announceScores')
local board = include('board')
local edit = include('edit')
local entries = include('entries')
local expireAt = include('expireAt')
local standings = include('standings')
local unranked = include('unranked')
local verdict = include('verdict')

local b = board.openToWrite(args.board)
if not b or b.now < args.validFrom or b.now >= args.validUntil then return verdict.stale() end
b.usesSegments = true
for _, s in ipairs(args.stretches) do
  if not standings.open(b, s) then return verdict.refused('damaged') end
end

-- move tells whether a listed entry has changed.
local function move(s, given)
  local entry = standings.findAny(s, given.user)
  if not (entry and entries.changesSegments(s, entry, given.segments)) then return false end
  if entry.unrankedSegments then
    unranked.put(s, entry, table.concat(given.segments, '\n'))
    return false
  end
  entries.putSegments(s, entry, given.segments)
  return true
end

local hasMoved = false
for _, given in ipairs(args.users) do
  if #given.segments > 0 then
    redis.call('HSET', b.ownSegments, given.user, table.concat(given.segments, '\n'))
    redis.call('HSET', b.hash, 'usesSegments', '1')
  else
    redis.call('HDEL', b.ownSegments, given.user)
  end
  for _, s in ipairs(args.stretches) do
    local isFinal = s.finalAt and include('final').hasCome(s, b.now)
    if not isFinal and move(s, given) then s.changed, hasMoved = true, true end
  end
end

for _, s in ipairs(args.stretches) do
  if s.changed then expireAt(s.keys, s.expiry, b.now) end
  s.changed = s.changed or s.teams ~= nil -- a user with no entry has another team now
end
if b.expiry and not b.updating then expireAt({b.ownSegments}, b.expiry, b.now) end
if hasMoved then edit.outdateTop(b) end
announceScores(b, args.stretches)
return verdict.ok()
