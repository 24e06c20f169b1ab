-- Removes a user's entries from a slice of stretches. An erasure also takes their ban, seats
-- and tier, and removes all that it can before it reports damaged standings. See moderation.go.

local board = include('board')
local common = include('common')
local entries = include('entries')
local standings = include('standings')
local verdict = include('verdict')

local b = args.board
if not board.isAt(b, args.revision) then return verdict.stale() end

local usable = {}
for _, s in ipairs(args.stretches) do
  local opened, intact = pcall(standings.open, s)
  if opened and intact then usable[#usable + 1] = s end
end
local damaged = #usable < #args.stretches
if damaged and not args.erasure then return verdict.refused('damaged') end

-- Removing before adding is deliberate: it frees memory, so it must work in a full Redis.
local removed = 0
for _, s in ipairs(usable) do
  local entry = standings.find(s, args.user)
  entries.remove(s, args.user, entry)
  if entry then removed = removed + 1 end
  if args.erasure and s.league then include('cohorts').vacate(s, args.user) end
end
if removed > 0 then
  board.touchTop(b, common.clock(), redis.call('HINCRBY', b.hash, 'sequence', 1))
  common.announce(b.hash)
end
if args.erasure then redis.call('SREM', b.bans, args.user) end
if args.erasure and b.tiers then redis.call('HDEL', b.tiers, args.user) end
return damaged and verdict.refused('damaged') or verdict.ok(removed)
