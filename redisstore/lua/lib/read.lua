-- The start of every script that reads standings. Order, ties and calendar are
-- fixed for a generation, so a read needs to check nothing else.
--
-- KEYS: board, the standings' four keys
-- ARGV: generation, tie rule, then the script's own
-- Returns nil if that generation is deleted.

local board = redis.call('HMGET', KEYS[1], 'generation', 'revision', 'top')
if board[1] ~= ARGV[1] or not board[2] then return false end
local topVersion = board[3] or '0'
local s = standingsAt(2, ARGV[2])
