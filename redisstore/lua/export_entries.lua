-- Reads the entries, without their ranks, and the seats of those of some users who have one. See export.go.

local board = include('board')
local details = include('details')
local standings = include('standings')
local verdict = include('verdict')

if not board.hasGeneration(args.board, args.generation) then return verdict.gone() end
local s = args.standings
if not standings.open(s) then return verdict.refused('damaged') end

local rows, seats = {}, {}
for _, user in ipairs(args.users) do
  local entry = standings.find(s, user)
  if entry then
    local stored, score = s.layout.memberOf(s, entry)
    rows[#rows + 1] = {stored, score, details.ofUser(s, user)}
  end
  local cohort = s.league and include('cohorts').of(s, user)
  if cohort then seats[#seats + 1] = {user, cohort.number, cohort.tier} end
end
return verdict.ok(rows, seats)
