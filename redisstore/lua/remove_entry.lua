-- Removes a user's entries from a slice of stretches, and perhaps their ban. Damaged
-- standings make it a refusal, but only once it has done all the rest. See moderation.go.

local board = include('board')
local common = include('common')
local entries = include('entries')
local standings = include('standings')
local verdict = include('verdict')

local b = args.board
if not board.isAt(b, args.revision) then return verdict.stale() end

local removed, damaged = 0, false

-- Removing before adding is deliberate: it frees memory, so it must work in a full Redis.
for _, s in ipairs(args.stretches) do
  local opened, intact = pcall(standings.open, s)
  local entry = opened and intact and entries.find(s, args.user)
  if entry then
    entries.remove(s, args.user, entry)
    removed = removed + 1
  end
  damaged = damaged or not (opened and intact)
end
if removed > 0 then
  board.touchTop(b, common.clock(), redis.call('HINCRBY', b.hash, 'sequence', 1))
  common.announce(b.hash)
end
if args.unban then redis.call('SREM', b.bans, args.user) end
return damaged and verdict.refused('damaged') or verdict.ok(removed)
