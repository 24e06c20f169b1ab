-- Reads what a slice of stretches holds about one user, and goes on past damaged standings.
-- In: exportUserArgs (export_user.go). Out: an exportUserReply.

local board = include('board')
local exportUsers = include('exportUsers')
local final = include('final')
local readClock = include('readClock')
local standings = include('standings')
local verdict = include('verdict')

local b, now = board.openToRead(args.board), readClock()
if not b then return verdict.gone() end

local found, damaged = {}, false

local function resultIn(s)
  local results = include('results')
  if not results.open(s) then
    damaged = true
    return false
  end
  local position, entry = results.positionOf(s, args.user)
  return position and results.rowAt(s, position, entry)
end

local function search(s, index)
  local rows, seats = {}, {}
  if standings.open(b, s) then rows, seats = exportUsers(s, {args.user}) else damaged = true end
  local hasEntered, row = #rows + #seats > 0, s.finalAt and resultIn(s) or false
  if not (hasEntered or row) then return end
  local total, unannounced = unpack(s.finalAt and redis.call('HMGET', s.keys.results, 'total', 'unannounced') or {false, false})
  local isDue = hasEntered and s.finalAt ~= nil and final.mayFreeze(s, now)
  local note = s.movement and include('movement').notesOf(s, {args.user})[1] or ''
  found[#found + 1] = {index, {rows, seats}, row, total, unannounced ~= false, isDue, note ~= '' and note}
end

for i, s in ipairs(args.stretches) do
  if not pcall(search, s, i - 1) then damaged = true end -- as by a key of the wrong type
end
return verdict.ok(found, damaged)
