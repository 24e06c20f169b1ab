-- Gives a leaderboard that an import has just created the generation that it was
-- exported with, unless something is already stored under the new one.
--
-- KEYS: board, bans, stretches
-- ARGV: as named below

local board = KEYS[1]
local revision, generation, newRevision = ARGV[1], ARGV[2], ARGV[3]

if redis.call('HGET', board, 'revision') ~= revision or redis.call('EXISTS', KEYS[2], KEYS[3]) > 0 then return end
-- The revision is never restored: a server may remember it with other settings.
-- Receipts outlast a deletion, so `life` tells this one's from the generation's earlier ones.
redis.call('HSET', board, 'generation', generation, 'revision', newRevision, 'life', newRevision)
redis.pcall('PUBLISH', board, '')
