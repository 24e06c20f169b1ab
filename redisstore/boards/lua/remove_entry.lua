-- Removes a user's entries from a slice of stretches. An erasure also takes their sanctions, seats
-- and tier, and removes all that it can before it reports damaged standings.
-- In: removeEntryArgs (moderation_remove.go). Out: a removeEntryReply.

local board = include('board')
local edit = include('edit')
local entries = include('entries')
local standings = include('standings')
local verdict = include('verdict')

local b = board.openToWrite(args.board)
if not b then return verdict.stale() end

local usable = {}
for _, s in ipairs(args.stretches) do
  local opened, intact = pcall(standings.open, b, s)
  if opened and intact then usable[#usable + 1] = s end
end
local damaged = #usable < #args.stretches
if damaged and not args.erasure then return verdict.refused('damaged') end

-- Removing before adding is deliberate: it frees memory, so it must work in a full Redis.
local removed, changed, unfrozen = {}, false, {}
for _, s in ipairs(usable) do
  local entry = standings.findAny(s, args.user)
  if entry and s.finalAt and include('final').needsFreezing(s, b.now) then
    unfrozen[#unfrozen + 1] = s.name
  else
    entries.remove(s, args.user, entry)
    if entry then removed[#removed + 1] = s.name end
    if s.finalAt and include('final').removeRow(s, args.user) then changed = true end
    if args.erasure and s.league then include('cohorts').erase(s, args.user) end
    if s.moved then include('review').finish(s) end
  end
end
if changed or #removed > 0 then edit.publish(b) end
if args.erasure then
  redis.call('ZREM', b.bans, args.user, include('hiding').inBans(args.user))
  for _, key in ipairs({b.hidden, b.reasons, b.tiers, b.ownSegments}) do redis.call('HDEL', key, args.user) end
end
return verdict.ok(removed, unfrozen, damaged)
