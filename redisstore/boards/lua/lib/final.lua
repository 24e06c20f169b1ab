-- The results of final standings, which results.go reads. They are one hash, `s.final.results`:
--
--   total        how many entries the standings had; the results count only once this is set
--   unannounced  exists until the webhook has delivered them
--   POSITION     a row
--   user:ID      the position of a user's row
--
-- Only freeze.lua makes them. Any other script leaves standings alone that still need that.

local common = include('common')

local final = {}

function final.isFrozen(s)
  return redis.call('HEXISTS', s.final.results, 'total') == 1
end

-- hasCome tells whether standings are final. They stay so if the clock steps back.
function final.hasCome(s, now)
  return s.final.at <= now or final.isFrozen(s)
end

function final.isImporting(b)
  return redis.call('HEXISTS', b.hash, 'importing') == 1
end

-- mayFreeze tells whether standings are final, and their results have yet to be made.
function final.mayFreeze(b, s, now)
  return s.final.at <= now and not final.isFrozen(s) and not final.isImporting(b)
end

-- needsFreezing is mayFreeze for open standings that are not empty, or a reader could fill the store with results of past days.
function final.needsFreezing(b, s, now)
  return s.total + s.unrankedTotal > 0 and final.mayFreeze(b, s, now)
end

-- addRow appends a row's two fields and values to a list. A lead is bytes of a known length.
function final.addRow(fields, row)
  local position, last = common.exact(row.position), #fields
  local text = table.concat({row.user, common.exact(row.rank), row.score, row.lead .. (row.segments or '')}, '\n')
  fields[last + 1], fields[last + 2] = position, row.metadata and text .. '\0' .. row.metadata or text
  fields[last + 3], fields[last + 4] = 'user:' .. row.user, position
end

function final.isTaken(s, position, user)
  local found = redis.call('HMGET', s.final.results, common.exact(position), 'user:' .. user)
  return found[1] or found[2]
end

-- removeRow tells whether the user had one.
function final.removeRow(s, user)
  local position = redis.call('HGET', s.final.results, 'user:' .. user)
  return position and redis.call('HDEL', s.final.results, position, 'user:' .. user) > 0
end

-- read returns a Go storedResults, with the first positions' rows but for those of hidden users.
function final.read(b, s, positions, now)
  local total, unannounced = unpack(redis.call('HMGET', s.final.results, 'total', 'unannounced'))
  local fields, rows = {}, {}
  for i = 1, math.min(positions, tonumber(total or '0')) do fields[i] = common.exact(i) end
  local anyHidden = #fields > 0 and redis.call('HLEN', b.hidden) > 0
  for i, row in ipairs(#fields > 0 and redis.call('HMGET', s.final.results, unpack(fields)) or {}) do
    local withheld = row and anyHidden and redis.call('HEXISTS', b.hidden, string.match(row, '^[^\n]+')) == 1
    if row and not withheld then rows[#rows + 1] = {i, row} end
  end
  return {total, unannounced ~= false, final.isImporting(b), final.needsFreezing(b, s, now), rows}
end

return final
