-- Reads those of some teams that have ever been listed, without their ranks.
-- In: exportTeamsArgs (teams_export.go). Out: a list of exportedTeam.

local board = include('board')
local standings = include('standings')
local teams = include('teams')
local verdict = include('verdict')

local b, s = board.openToRead(args.board), args.standings
if not b then return verdict.gone() end
if not standings.open(b, s) then return verdict.refused('damaged') end

local found = {}
for _, id in ipairs(args.teams) do
  local team = teams.named(s, id)
  local row = teams.rowOf(s, team)
  if team.stamp then found[#found + 1] = {team.stamp .. id, row and row.score} end
end
return verdict.ok(found)
