-- Reading standings.
--
-- An entry's member is a 12-byte stamp and then the user id. Its score is
-- stored so that lower is better. An index is a position counted from 0.

local STAMP = 12

-- standingsAt names the four keys of keys.Generation.Standings, from KEYS[i] on.
local function standingsAt(i, ties)
  local s = {entries = KEYS[i], stamps = KEYS[i + 1], metadata = KEYS[i + 2], scores = KEYS[i + 3], ties = ties}
  local present
  if ties == 'DENSE' then
    present = redis.call('EXISTS', s.entries, s.stamps, s.scores) % 3
  else
    present = redis.call('EXISTS', s.entries, s.stamps) % 2
  end
  if present ~= 0 then
    error('part of ' .. s.entries .. ' is missing; maxmemory-policy must be noeviction')
  end
  return s
end

-- memberOf returns a user's member, or false.
local function memberOf(s, user)
  local stamp = redis.call('HGET', s.stamps, user)
  return stamp and stamp .. user
end

-- indexOf returns a user's index, or false.
local function indexOf(s, user)
  local member = memberOf(s, user)
  return member and redis.call('ZRANK', s.entries, member)
end

-- rankOf applies the tie rule to an index and its score, given as text.
local function rankOf(s, index, score)
  if s.ties == 'FIRST_TO_REACH' or index == 0 then return index + 1 end
  return redis.call('ZCOUNT', s.ties == 'DENSE' and s.scores or s.entries, '-inf', '(' .. score) + 1
end

-- run reads `count` rows from an index on, and returns
-- {index, the first row's rank, {member, score, ...}, {metadata, ...}}.
local function run(s, index, count)
  local rows = count > 0 and redis.call('ZRANGE', s.entries, index, index + count - 1, 'WITHSCORES') or {}
  if #rows == 0 then return {index} end
  local metadata = {}
  if redis.call('EXISTS', s.metadata) == 1 then
    local users = {}
    for i = 1, #rows, 2 do users[#users + 1] = string.sub(rows[i], STAMP + 1) end
    metadata = redis.call('HMGET', s.metadata, unpack(users))
  end
  return {index, rankOf(s, index, rows[2]), rows, metadata}
end
