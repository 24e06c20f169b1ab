-- Reads a page of one standings' results.
-- In: exportResultsArgs (results_export.go). Out: an exportResultsReply.

local board = include('board')
local final = include('final')
local readClock = include('readClock')
local results = include('results')
local standings = include('standings')
local verdict = include('verdict')

local b, s = board.openToRead(args.board), args.standings
if not b then return verdict.gone() end
if not (standings.open(b, s) and results.open(s)) then return verdict.refused('damaged') end
return verdict.ok(final.state(s, readClock()), results.page(s, args.offset, args.size))
