-- When standings are final, and have been frozen. Freezing notes their count in the hash `s.keys.results`:
--
--   total        how many entries the standings had; the results count only once this is set
--   unannounced  exists until the webhook has delivered them
--   drifting     exists if lib/drift.lua gives the rows that the hash lacks; results that were imported have all theirs here
--   POSITION     a row as lib/results.lua stores it
--   user:ID      the position of a user's stored row
--
-- Only freeze.lua freezes. Any other script leaves standings alone that still need that.

local final = {}

function final.isFrozen(s)
  return redis.call('HEXISTS', s.keys.results, 'total') == 1
end

function final.isDrifting(s)
  if s.isDrifting == nil then s.isDrifting = redis.call('HEXISTS', s.keys.results, 'drifting') == 1 end
  return s.isDrifting
end

-- hasCome tells whether standings are final. They stay so if the clock steps back.
function final.hasCome(s, now)
  return s.finalAt <= now or final.isFrozen(s)
end

-- isInForce is hasCome, but waits for an import to end, as results do, unless those were made before it.
function final.isInForce(s)
  return s.finalAt <= s.board.now and not s.board.importing or final.isFrozen(s)
end

function final.isImporting(b)
  return redis.call('HEXISTS', b.hash, 'importing') == 1
end

-- mayFreeze tells whether standings are final, and have yet to be frozen.
function final.mayFreeze(s, now)
  return s.finalAt <= now and not final.isFrozen(s) and not final.isImporting(s.board)
end

-- needsFreezing is mayFreeze for open standings that are not empty, or a reader could fill the store with results of past days.
function final.needsFreezing(s, now)
  return s.total + s.unrankedTotal > 0 and final.mayFreeze(s, now)
end

-- state returns a Go finalState.
function final.state(s, now)
  local total, unannounced = unpack(redis.call('HMGET', s.keys.results, 'total', 'unannounced'))
  return {total, unannounced ~= false, final.isImporting(s.board), not total and final.needsFreezing(s, now)}
end

-- removeRow comes after a user's entry has been removed, and tells whether they had a row.
function final.removeRow(s, user)
  local position = redis.call('HGET', s.keys.results, 'user:' .. user)
  return position and redis.call('HDEL', s.keys.results, position, 'user:' .. user) > 0
end

return final
