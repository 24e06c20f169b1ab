-- Reads the views of some items.
--
-- KEYS, ARGV: as in lib/history.lua, then item ids
-- Returns {score, metadata} or nil for each.

local total, answers = visible(), {}
for i = 4, #ARGV do
  local item = ARGV[i]
  local index = redis.call('ZREVRANK', views, item)
  answers[i - 3] = index and index < total and {redis.call('ZSCORE', views, item), redis.call('HGET', metadata, item)}
end
return answers
