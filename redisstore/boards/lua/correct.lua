-- Sets a user's entry in one standings.
-- In: correctArgs (moderation_correct.go). Out: a correctReply.

local board = include('board')
local details = include('details')
local edit = include('edit')
local entries = include('entries')
local exact = include('exact')
local hiding = include('hiding')
local member = include('member')
local standings = include('standings')
local verdict = include('verdict')

local b, s, user = board.openToWrite(args.board), args.stretch, args.user
if not b then return verdict.stale() end
if args.segments then b.usesSegments = true end
if not standings.open(b, s) then return verdict.refused('damaged') end
if s.finalAt and include('final').hasCome(s, b.now) then return verdict.refused('final') end
if s.league and b.importing then return verdict.refused('importing') end
local old = standings.findAny(s, user)
if not old and s.league and include('league').isClosed(s) then return verdict.refused('settled') end
if not old and s.tiebreakers and not args.tiebreakers then return verdict.refused('incomplete') end

edit.listStretch(s)
local new = {user = user, value = args.score, tiebreakers = args.tiebreakers or old and old.tiebreakers or nil}
new.confirmedAt = b.now -- or a late SET would undo the correction
if old and (not args.reachedAt or args.reachedAt == member.reachedAt(old.stamp)) then
  new.stamp = old.stamp
else
  new.stamp = edit.stamp(b, args.reachedAt or math.min(entries.timeAfterTies(s, new, b.now), args.lastInstant))
end

if old and old.unrankedSegments then hiding.show(s, old) end
entries.put(s, new, old, args.segments or not old and include('ownSegments').of(b, user) or nil)
local isHidden, shown = hiding.isHidden(b, user), false
if s.teams then include('teamEdits').followSetting(s, old, new, {isHidden = isHidden}) end
if isHidden then
  hiding.hide(s, new)
else
  local index = standings.indexOf(s, new)
  shown = {{new.member, new.score, details.ofUser(s, user)}, index, standings.rankOf(s, index, new)}
end
if s.moved then include('review').finish(s) end
edit.finish(s)
return verdict.ok(shown, old and exact(old.value))
