-- Says which of some final standings the webhook has yet to deliver, and notes
-- how far there are none, so that nobody looks there again. See announce.go.

local board = include('board')
local common = include('common')
local final = include('final')
local verdict = include('verdict')

local b = args.board
if not board.isAt(b, args.revision) then return verdict.stale() end
if (redis.call('HGET', b.hash, 'announcedUntil') or '') ~= args.storedUntil then return verdict.stale() end
if final.isImporting(b) then return verdict.ok({}) end

local waiting, doneUntil = {}, args.lookedUntil
for _, s in ipairs(args.stretches) do
  local waits = redis.call('ZCARD', s.entries) > 0
  if final.isFrozen(s) then waits = redis.call('HEXISTS', s.final.results, 'unannounced') == 1 end
  if waits then waiting[#waiting + 1], doneUntil = s.name, math.min(doneUntil, s.final.at - 1) end
end
redis.pcall('HSET', b.hash, 'announcedUntil', common.exact(doneUntil)) -- a full store only makes the next look longer
return verdict.ok(waiting)
