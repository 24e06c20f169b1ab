-- Hides and shows items of one list, in order, and answers each with whether it is then hidden.
-- In: hideItemsArgs and hideItems (hidden_items.go). Out: whether each is hidden.

local announce = include('announce')
local verdict = include('verdict')

local changes, answers = 0, {}
for i, item in ipairs(items) do
  if item.hidden ~= nil then changes = changes + redis.call(item.hidden and 'SADD' or 'SREM', args.hidden, item.id) end
  answers[i] = verdict.ok(redis.call('SISMEMBER', args.hidden, item.id) == 1)
end
if changes > 0 then
  redis.call(redis.call('EXISTS', args.hidden) == 1 and 'SADD' or 'SREM', args.hiding, args.listId)
  announce(args.channel)
end
return verdict.ok({}, answers)
