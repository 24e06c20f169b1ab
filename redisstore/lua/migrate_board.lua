-- Turns a leaderboard's hash of layout 1 or 2 into one of layout 3, and leaves any other as it is.
-- In: migrateBoardArgs (migrate.go). Out: its settings, if migrate_restrictions.lua has yet to finish it.
--
-- An older server that still runs meets the new revision, reads the settings again, and
-- cannot parse them. The generation and the life stay, so cursors and receipts hold.
--
-- Banned, hidden and seated users may be too many for one script. Until all are migrated, no server can parse the settings.

local announce = include('announce')
local exact = include('exact')
local readClock = include('readClock')
local verdict = include('verdict')

local DAY_MILLIS = 86400000

local b = args.board
local generation, revision, stored = unpack(redis.call('HMGET', b.hash, 'generation', 'revision', 'settings'))
-- With no revision, it is being deleted.
if generation ~= args.generation or not revision or not stored then return verdict.ok(false) end

-- Layout 2 wrapped the settings of each leaderboard that could have segments or hidden users.
local wrapped = string.match(stored, '^{"format":2,"settings":(.*)}$')
local fields = string.match(wrapped or stored, '^{("id":.*)}$')
if not fields then return verdict.ok(string.match(stored, '^{"unlisted":(.*)}$') or false) end
-- Anyone could read it, and its readers must not be shut out.
local settings = '{"layout":3,"leaderboard":{' .. fields .. ',"visibility":"PUBLIC"}}'
local isUnlisted = redis.call('EXISTS', b.bans, b.hidden, b.tiers) > 0

redis.call('HDEL', b.hash, 'settings') -- a script that removes first may write to a full Redis
redis.call('HSET', b.hash, 'revision', args.newRevision, 'settings', isUnlisted and '{"unlisted":' .. settings .. '}' or settings)
-- The latest stamp is not known, but an import took none that was more than a day ahead.
redis.call('HSET', b.hash, 'stampedAt', exact(readClock() + DAY_MILLIS))
if wrapped then redis.call('HSET', b.hash, 'usesSegments', '1', 'usesHiding', '1') end
announce(b.hash)
return verdict.ok(isUnlisted and settings)
