-- Replaces some of a card's four lines. A card with nothing left is removed.
--
-- KEYS: card
-- ARGV: for each line, '' to keep it, or '=' and its replacement
-- Returns the card as now stored, or nil.

local EMPTY = '\n\n\n'

local lines = {string.match(redis.call('GET', KEYS[1]) or EMPTY, '^([^\n]*)\n([^\n]*)\n([^\n]*)\n([^\n]*)$')}
for i = 1, 4 do
  if ARGV[i] ~= '' then lines[i] = string.sub(ARGV[i], 2) end
end
local card = table.concat(lines, '\n')
if card == EMPTY then
  redis.call('DEL', KEYS[1])
  return false
end
redis.call('SET', KEYS[1], card)
return card
