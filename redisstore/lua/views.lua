-- Reads a page of views, newest first. See history.go.

local history = include('history')
local seek = include('seek')
local verdict = include('verdict')

local h = args.history
local total, stored = history.visible(h)
local from = args.offset
if args.oldest then from = math.max(0, total - args.size) end
if args.after then from = stored - seek.countBefore(h.views, args.after) end
local to = math.min(from + args.size, total)
if to <= from then return verdict.ok(total, math.min(from, total), {}, {}) end

local rows, metadata = redis.call('ZREVRANGE', h.views, from, to - 1, 'WITHSCORES'), {}
if redis.call('EXISTS', h.metadata) == 1 then
  local ids = {}
  for i = 1, #rows, 2 do ids[#ids + 1] = rows[i] end
  metadata = redis.call('HMGET', h.metadata, unpack(ids))
end
return verdict.ok(total, from, rows, metadata)
