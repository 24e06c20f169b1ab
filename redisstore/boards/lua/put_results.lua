-- Restores rows of one stretch's results, or what makes them count. Results that the
-- store has stay as they are, except that they get back rows which they have lost.
-- In: putResultsArgs (results_import.go).

local board = include('board')
local edit = include('edit')
local exact = include('exact')
local final = include('final')
local member = include('member')
local readClock = include('readClock')
local standings = include('standings')
local verdict = include('verdict')

local b, s = board.openToWrite(args.board), args.stretch
if not b then return verdict.stale() end
standings.open(b, s) -- only its layout is needed
edit.listStretch(s)

for _, row in ipairs(args.rows) do
  if not final.isTaken(s, row.position, row.user) then
    local fields, shown = {}, row.details or {}
    row.stamp = member.stamp(row.reachedAt, row.sequence)
    row.score = select(2, s.layout.memberOf(s, row))
    row.lead, row.metadata, row.segments = s.layout.leadOf(row), shown.metadata, table.concat(shown.segments or {}, '\n')
    final.addRow(fields, row)
    redis.call('HSET', s.keys.results, unpack(fields))
  end
end

if args.total then
  local isNew = redis.call('HSETNX', s.keys.results, 'total', exact(args.total)) == 1
  if isNew and args.unannounced then redis.call('HSET', s.keys.results, 'unannounced', '1') end
  if not args.unannounced then redis.call('HDEL', s.keys.results, 'unannounced') end
end
edit.finish(s, readClock())
return verdict.ok()
