-- Hides or shows a user, and moves their entries in a slice of stretches to match. A later slice
-- follows whatever was decided last, so that two calls which overlap end in one state.
-- In: hideArgs (moderation_hide.go). Out: the stretches whose results must be made first.

local board = include('board')
local edit = include('edit')
local expireAt = include('expireAt')
local hiding = include('hiding')
local recordSanction = include('recordSanction')
local standings = include('standings')
local verdict = include('verdict')

local b, user = board.openToWrite(args.board), args.user
if not b then return verdict.stale() end
local hides = args.decides and args.sanction
if hides then b.usesHiding = true end
for _, s in ipairs(args.stretches) do
  if not standings.open(b, s) then return verdict.refused('damaged') end
end

if hides then
  redis.call('HSET', b.hash, 'usesHiding', '1')
  recordSanction(b.hidden, user, args.sanction)
  redis.call('ZADD', b.bans, '0', hiding.inBans(user))
  expireAt({b.hidden, b.bans}, b.expiry, b.now)
elseif args.decides then
  redis.call('HDEL', b.hidden, user)
  redis.call('ZREM', b.bans, hiding.inBans(user))
end

local isHidden, changed, unfrozen = hiding.isHidden(b, user), args.decides, {}
for _, s in ipairs(args.stretches) do
  local entry = standings.findAny(s, user)
  local mustMove = entry and isHidden == (entry.unrankedSegments == nil)
  if mustMove and s.finalAt and include('final').needsFreezing(s, b.now) then
    unfrozen[#unfrozen + 1] = s.name
  elseif mustMove then
    if isHidden then hiding.hide(s, entry) else hiding.show(s, entry) end
    if s.moved then include('review').finish(s) end
    if s.teams then include('teamEdits').followHiding(s, entry, isHidden) end
    expireAt(s.keys, s.expiry, b.now)
    changed = true
  end
end
if changed then edit.publish(b) end
return verdict.ok(unfrozen)
