-- Says which of some final standings the webhook has yet to deliver, and notes
-- how far there are none, so that nobody looks there again.
-- In: unannouncedArgs (results_announce.go). Out: the names of the stretches that wait.

local board = include('board')
local exact = include('exact')
local final = include('final')
local standings = include('standings')
local verdict = include('verdict')

local b = board.openToWrite(args.board)
if not b then return verdict.stale() end
if (redis.call('HGET', b.hash, 'announcedUntil') or '') ~= args.storedUntil then return verdict.stale() end
if final.isImporting(b) then return verdict.ok({}) end

local waiting, doneUntil = {}, args.lookedUntil
for _, s in ipairs(args.stretches) do
  s.keys = standings.keysOf(b, s)
  local waits = redis.call('ZCARD', s.keys.entries) > 0
  if final.isFrozen(s) then waits = redis.call('HEXISTS', s.keys.results, 'unannounced') == 1 end
  if waits then waiting[#waiting + 1], doneUntil = s.name, math.min(doneUntil, s.finalAt - 1) end
end
redis.pcall('HSET', b.hash, 'announcedUntil', exact(doneUntil)) -- a full store only makes the next look longer
return verdict.ok(waiting)
