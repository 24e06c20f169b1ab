-- Gives teams the stamps of an export, and in final standings its scores. Elsewhere those follow from the entries' shares.
-- In: putTeamsArgs (teams_import.go).

local board = include('board')
local edit = include('edit')
local standings = include('standings')
local teams = include('teams')
local total = include('total')
local verdict = include('verdict')

local b, s = board.openToWrite(args.board), args.stretch
if not b then return verdict.stale() end
if not standings.open(b, s) then return verdict.refused('damaged') end
if s.finalAt and include('final').isFrozen(s) then return verdict.ok() end

edit.listStretch(s)
for _, given in ipairs(args.teams) do
  if given.finalScore then teams.expectFinalScores(s) end
  local old = teams.named(s, given.id)
  local team = {id = old.id, stamp = edit.stamp(b, given.reachedAt, given.sequence), givers = old.givers, total = old.total}
  if given.finalScore then team.givers, team.total = 1, total.plus(total.ZERO, given.finalScore) end
  teams.adopt(s, {team})
end
teams.save(s)
edit.finish(s)
return verdict.ok()
