-- Gives final standings their results, unless they have them. From here on, lib/drift.lua notes each change.
-- In: freezeArgs (results.go).

local board = include('board')
local exact = include('exact')
local expireAt = include('expireAt')
local final = include('final')
local standings = include('standings')
local verdict = include('verdict')

local b, s = board.openToWrite(args.board), args.stretch
if not b then return verdict.stale() end
if not standings.open(b, s) then return verdict.refused('damaged') end
-- Standings that have been emptied get results too, which an import of their old entries then cannot change.
local hadEntries = s.total + s.unrankedTotal > 0 or redis.call('ZSCORE', b.stretches, s.name)
if not (hadEntries and final.mayFreeze(s, b.now)) then return verdict.ok() end

-- An import may have left rows. Removing first also lets this write to a full Redis, as a removal of an entry must.
redis.call('UNLINK', s.keys.results, s.keys.drift)
redis.call('HSET', s.keys.results, 'total', exact(s.total), 'drifting', '1')
if s.total > 0 then redis.call('HSET', s.keys.results, 'unannounced', '1') end
redis.call('ZADD', s.keys.drift, '0', '')
expireAt({s.keys.results, s.keys.drift}, s.expiry, b.now)
return verdict.ok()
