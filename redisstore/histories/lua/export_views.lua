-- Reads a whole history at one moment, oldest first.
-- In: historyArgs (views_args.go). Out: viewRows (views_read.go).

local history = include('history')
local verdict = include('verdict')

local h = args.history
local total, metadata = history.visible(h), {}
local rows = total > 0 and redis.call('ZRANGE', h.views, -total, -1, 'WITHSCORES') or {}
for i = 1, #rows, 2 do metadata[#metadata + 1] = redis.call('HGET', h.metadata, rows[i]) end
return verdict.ok(rows, metadata)
