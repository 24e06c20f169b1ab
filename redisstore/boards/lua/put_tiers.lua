-- Restores how far a league has come, and users' tiers.
-- In: putTiersArgs (league_import.go).

local board = include('board')
local expireAdded = include('expireAdded')
local tiers = include('tiers')
local verdict = include('verdict')

local b = board.openToWrite(args.board)
if not b then return verdict.stale() end
tiers.advance(b.tiers, args.latest, args.unsettled)

-- A record of a later period stays. So does one of the same period, unless that was
-- settled when the given one was exported: until then a move follows from the user's place.
-- A move that the store's results show stays in any case.
for _, given in ipairs(args.records) do
  local stored = tiers.find(b.tiers, given.user)
  local replaces = given.period < args.unsettled and not given.hasResults
  if not stored or stored.period < given.period or stored.period == given.period and replaces then
    tiers.put(b.tiers, given.user, given.period, given.tier, given.next)
  end
end
expireAdded(b)
return verdict.ok()
