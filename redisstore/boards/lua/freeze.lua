-- Makes the results of standings that are final, unless they have them.
-- In: freezeArgs (results.go).

local board = include('board')
local exact = include('exact')
local expireAt = include('expireAt')
local final = include('final')
local readClock = include('readClock')
local standings = include('standings')
local verdict = include('verdict')

local b, s, now = board.openToWrite(args.board), args.stretch, readClock()
if not b then return verdict.stale() end
if not standings.open(b, s) then return verdict.refused('damaged') end
-- Standings that have been emptied get results too, which an import of their old entries then cannot change.
local hadEntries = s.total + s.unrankedTotal > 0 or redis.call('ZSCORE', b.stretches, s.name)
if not (hadEntries and final.mayFreeze(s, now)) then return verdict.ok() end

local fields = {'total', exact(s.total)}
local _, _, members, details = standings.run(s, s, 0, args.rows)
local rank, above = 0, nil
for position = 1, #members / 2 do
  local member, score = members[2 * position - 1], members[2 * position]
  local sortKey = s.layout.sortKeyOf(s, member, score)
  sortKey = sortKey.bytes or sortKey.score
  if s.ties == 'FIRST_TO_REACH' or sortKey ~= above then rank = s.ties == 'DENSE' and rank + 1 or position end
  above = sortKey
  local user, own = s.layout.userOf(s, member), details and details[position] or {}
  final.addRow(fields, {
    position = position, rank = rank, user = user, score = score, lead = string.sub(member, 1, #member - #user),
    metadata = own[1], segments = own[2],
  })
end

-- An import may have left rows. Removing first also lets this write to a full Redis, as a removal of an entry must.
redis.call('UNLINK', s.keys.results)
redis.call('HSET', s.keys.results, unpack(fields))
if s.total > 0 then redis.call('HSET', s.keys.results, 'unannounced', '1') end
expireAt({s.keys.results}, s.expiry, now)
return verdict.ok()
