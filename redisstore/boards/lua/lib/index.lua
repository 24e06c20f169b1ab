-- The index of leaderboards. `x` is an indexArg.
--
-- It is on another slot than any leaderboard, so no script can check one and change
-- the index too. An id is therefore noted as pending first: as being created or as being pruned.

local exact = include('exact')
local expireAt = include('expireAt')

local index = {}

-- A note outlasts any creation, and lapses if its server has died.
local NOTE_MILLIS = 60000

local function note(x, id, text, now)
  redis.call('HSET', x.pending, id, text)
  expireAt({x.pending}, now + NOTE_MILLIS, now)
end

function index.noteCreating(x, id, now)
  note(x, id, 'creating ' .. exact(now + NOTE_MILLIS), now)
end

function index.isCreating(x, id, now)
  local lapses = string.match(redis.call('HGET', x.pending, id) or '', '^creating (%d+)$')
  return lapses and tonumber(lapses) > now
end

function index.notePruning(x, id, token, now)
  note(x, id, 'pruning ' .. token, now)
end

function index.isPruning(x, id, token)
  return redis.call('HGET', x.pending, id) == 'pruning ' .. token
end

function index.dropNote(x, id)
  redis.call('HDEL', x.pending, id)
end

return index
