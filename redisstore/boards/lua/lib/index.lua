-- The index of leaderboards. `x` is an indexArg.
--
-- It is on another slot than any leaderboard, so no script can check one and change
-- the index too. An id is therefore marked first, as being created or as being pruned.

local common = include('common')

local index = {}

-- A mark outlasts any creation, and lapses if its server has died.
local MARK_MILLIS = 60000

local function mark(x, id, text, now)
  redis.call('HSET', x.pending, id, text)
  common.expireAt({x.pending}, now + MARK_MILLIS, now)
end

function index.markCreating(x, id, now)
  mark(x, id, 'creating ' .. common.exact(now + MARK_MILLIS), now)
end

function index.isCreating(x, id, now)
  local lapses = string.match(redis.call('HGET', x.pending, id) or '', '^creating (%d+)$')
  return lapses and tonumber(lapses) > now
end

function index.markPruning(x, id, token, now)
  mark(x, id, 'pruning ' .. token, now)
end

function index.isPruning(x, id, token)
  return redis.call('HGET', x.pending, id) == 'pruning ' .. token
end

function index.unmark(x, id)
  redis.call('HDEL', x.pending, id)
end

return index
