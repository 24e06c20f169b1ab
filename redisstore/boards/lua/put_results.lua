-- Restores rows of one stretch's results, or what makes them count. Results that the
-- store has stay as they are, except that they get back rows which they have lost.
-- In: putResultsArgs (results_import.go).

local board = include('board')
local edit = include('edit')
local exact = include('exact')
local member = include('member')
local results = include('results')
local standings = include('standings')
local verdict = include('verdict')

local b, s = board.openToWrite(args.board), args.stretch
if not b then return verdict.stale() end
if not (standings.open(b, s) and results.open(s)) then return verdict.refused('damaged') end
edit.listStretch(s)

for _, row in ipairs(args.rows) do
  if results.hasRoom(s, row.position, row.user) then
    local shown = row.details or {}
    row.stamp = member.stamp(row.reachedAt, row.sequence)
    row.member, row.score = s.layout.memberOf(s, row)
    results.store(s, row, row.position, row.rank, shown.metadata, table.concat(shown.segments or {}, '\n'))
  end
end

if args.total then
  local isNew = redis.call('HSETNX', s.keys.results, 'total', exact(args.total)) == 1
  if isNew and args.unannounced then redis.call('HSET', s.keys.results, 'unannounced', '1') end
  if not args.unannounced then redis.call('HDEL', s.keys.results, 'unannounced') end
end
edit.finish(s)
return verdict.ok()
