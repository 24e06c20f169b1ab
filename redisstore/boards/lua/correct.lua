-- Sets a user's entry in one standings. See correct.go.

local board = include('board')
local changes = include('changes')
local common = include('common')
local details = include('details')
local entries = include('entries')
local member = include('member')
local standings = include('standings')
local verdict = include('verdict')

local b, s, user, now = args.board, args.stretch, args.user, common.clock()
if not board.isAt(b, args.revision) then return verdict.stale() end
if not standings.open(s) then return verdict.refused('damaged') end
if s.final and include('final').hasCome(s, now) then return verdict.refused('final') end
local old = standings.findAny(s, user)
if not old and s.league and include('league').isSettled(s) then return verdict.refused('settled') end
if not old and s.tiebreakers and not args.tiebreakers then return verdict.refused('incomplete') end
if args.segments and #args.segments > 0 and not s.groups then return verdict.refused('unextended') end

changes.begin(b, s)
local new = {user = user, value = args.score, tiebreakers = args.tiebreakers or old and old.tiebreakers or nil}
if old and (not args.reachedAt or args.reachedAt == member.reachedAt(old.stamp)) then
  new.stamp = old.stamp
else
  local reachedAt = args.reachedAt or math.min(entries.timeAfterTies(s, new, now), args.lastInstant)
  new.stamp = member.stamp(reachedAt, redis.call('HINCRBY', b.hash, 'sequence', '1'))
end

if old and old.unrankedSegments then include('hiding').show(s, user) end
local stored, score = entries.put(s, new, old, args.segments)
local shown = false
if b.hidden and include('hiding').isHidden(b, user) then
  include('hiding').hide(s, user)
else
  local index = standings.indexOf(s, new)
  shown = {{stored, score, details.ofUser(s, user)}, index, standings.rankOf(s, index, new)}
end
changes.finish(b, s, args.boardExpiry, now)
return verdict.ok(shown, old and common.exact(old.value))
