-- Restores rows of one stretch's results, or what makes them count. Results that the
-- store has stay as they are, except that they get back rows which they have lost. See put_results.go.

local board = include('board')
local changes = include('changes')
local common = include('common')
local final = include('final')
local member = include('member')
local standings = include('standings')
local verdict = include('verdict')

local b, s = args.board, args.stretch
if not board.isAt(b, args.revision) then return verdict.stale() end
standings.open(s) -- only its layout is needed
changes.begin(b, s)

for _, row in ipairs(args.rows) do
  if not final.isTaken(s, row.position, row.user) then
    local fields, shown = {}, row.details or {}
    row.stamp = member.stamp(row.reachedAt, row.sequence)
    row.score = select(2, s.layout.memberOf(s, row))
    row.lead, row.metadata, row.segments = s.layout.leadOf(row), shown.metadata, table.concat(shown.segments or {}, '\n')
    final.addRow(fields, row)
    redis.call('HSET', s.final.results, unpack(fields))
  end
end

if args.total then
  local isNew = redis.call('HSETNX', s.final.results, 'total', common.exact(args.total)) == 1
  if isNew and args.unannounced then redis.call('HSET', s.final.results, 'unannounced', '1') end
  if not args.unannounced then redis.call('HDEL', s.final.results, 'unannounced') end
end
changes.finish(b, s, args.boardExpiry, common.clock())
return verdict.ok()
