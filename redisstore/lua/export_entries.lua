-- Reads what is stored for those of some users who have an entry, without their ranks. See export.go.

local board = include('board')
local details = include('details')
local entries = include('entries')
local standings = include('standings')
local verdict = include('verdict')

if not board.hasGeneration(args.board, args.generation) then return verdict.gone() end
local s = args.standings
if not standings.open(s) then return verdict.refused('damaged') end

local rows = {}
for _, user in ipairs(args.users) do
  local entry = entries.find(s, user)
  if entry then rows[#rows + 1] = {entry.member, entry.score, details.ofUser(s, user)} end
end
return verdict.ok(rows)
