-- The records of idempotency keys. `receipt` is a receiptArg, and `life` the leaderboard's, or false.
-- A record is the score's fingerprint, its time and any life, with spaces between.

local exact = include('exact')

local receipts = {}

local DAY_MILLIS = '86400000'

-- decode returns the fingerprint and the time of the score that used a key, or nil if `used` is false or of another life.
function receipts.decode(used, life)
  if not used then return nil end
  local fingerprint, usedAt, usedIn = string.match(used, '^(%S+) (%S+) ?(%S*)$')
  if usedIn ~= (life or '') then return nil end
  return fingerprint, usedAt
end

-- keep records a key's use.
function receipts.keep(receipt, life, at)
  local text = receipt.fingerprint .. ' ' .. exact(at) .. (life and ' ' .. life or '')
  redis.call('SET', receipt.key, text, 'PX', DAY_MILLIS)
end

return receipts
