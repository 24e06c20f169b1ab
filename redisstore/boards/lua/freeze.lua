-- Makes the results of standings that are final, unless they have them. See results.go.

local board = include('board')
local common = include('common')
local final = include('final')
local standings = include('standings')
local verdict = include('verdict')

local b, s, now = args.board, args.stretch, common.clock()
if not board.isAt(b, args.revision) then return verdict.stale() end
if not standings.open(s) then return verdict.refused('damaged') end
-- Standings that have been emptied get results too, which an import of their old entries then cannot change.
local hadEntries = s.total + s.unrankedTotal > 0 or redis.call('ZSCORE', b.stretches, s.name)
if not (hadEntries and final.mayFreeze(b, s, now)) then return verdict.ok() end

local fields = {'total', common.exact(s.total)}
local _, _, members, details = standings.run(s, s, 0, args.rows)
local rank, above = 0, nil
for position = 1, #members / 2 do
  local member, score = members[2 * position - 1], members[2 * position]
  local result = s.layout.resultOf(s, member, score)
  result = result.bytes or result.score
  if s.ties == 'FIRST_TO_REACH' or result ~= above then rank = s.ties == 'DENSE' and rank + 1 or position end
  above = result
  local user, own = s.layout.userOf(s, member), details and details[position] or {}
  final.addRow(fields, {
    position = position, rank = rank, user = user, score = score, lead = string.sub(member, 1, #member - #user),
    metadata = own[1], segments = own[2],
  })
end

-- An import may have left rows. Removing first also lets this write to a full Redis, as a removal of an entry must.
redis.call('UNLINK', s.final.results)
redis.call('HSET', s.final.results, unpack(fields))
if s.total > 0 then redis.call('HSET', s.final.results, 'unannounced', '1') end
common.expireAt({s.final.results}, s.expiry, now)
return verdict.ok()
