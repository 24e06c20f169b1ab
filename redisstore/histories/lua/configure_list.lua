-- Stores a history list's settings, if there is room for it.
-- In: configureListArgs (lists.go).

local announce = include('announce')
local verdict = include('verdict')

-- The default list exists whether or not it is stored.
local count = redis.call('HLEN', args.lists) + 1 - redis.call('HEXISTS', args.lists, args.defaultId)
local isNew = args.id ~= args.defaultId and redis.call('HEXISTS', args.lists, args.id) == 0
if isNew and count >= args.most then return verdict.refused('full') end
redis.call('HSET', args.lists, args.id, args.settings)
announce(args.lists)
return verdict.ok()
