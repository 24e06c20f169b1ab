-- Hides or shows a user, and moves their entries in a slice of stretches to match. A later slice
-- follows whatever was decided last, so that two calls which overlap end in one state. See sanctions.go.

local board = include('board')
local changes = include('changes')
local common = include('common')
local hiding = include('hiding')
local sanctions = include('sanctions')
local standings = include('standings')
local verdict = include('verdict')

local b, user, now = args.board, args.user, common.clock()
if not board.isAt(b, args.revision) then return verdict.stale() end
for _, s in ipairs(args.stretches) do
  if not standings.open(s) then return verdict.refused('damaged') end
end

if args.decides and args.sanction then
  sanctions.put(b.hidden, user, args.sanction)
  common.expireAt({b.hidden}, args.boardExpiry, now)
elseif args.decides then
  redis.call('HDEL', b.hidden, user)
end

local isHidden, changed, unfrozen = hiding.isHidden(b, user), args.decides, {}
for _, s in ipairs(args.stretches) do
  local entry = standings.findAny(s, user)
  local mustMove = entry and isHidden == (entry.unrankedSegments == nil)
  if mustMove and s.final and include('final').needsFreezing(b, s, now) then
    unfrozen[#unfrozen + 1] = s.name
  elseif mustMove then
    if isHidden then hiding.hide(s, user) else hiding.show(s, user) end
    common.expireAt(standings.keys(s), s.expiry, now)
    changed = true
  end
end
if changed then changes.publish(b, now) end
return verdict.ok(unfrozen)
