-- What standings hold for a user beside their member. `given` is a leaderboard.Details,
-- or nil for none. Details go back to Go as a storedDetails, or as false for none.
-- Segments are written by lib/segments.lua. With `s.showsTiers`, those that go back have the user's tiers too,
-- and with `s.showsYesterday` their rank of yesterday. `s.showsMore` stands for either.

local details = {}

local function listOf(metadata, segments)
  return (metadata or segments) and {metadata or false, segments or false} or false
end

function details.metadataOf(s, user)
  return s.hasMetadata and redis.call('HGET', s.keys.metadata, user)
end

function details.segmentsOf(s, user)
  return s.hasSegments and redis.call('HGET', s.keys.segments, user)
end

function details.ofUser(s, user)
  if s.showsMore then return details.ofUsers(s, {user})[1] end
  return listOf(details.metadataOf(s, user), details.segmentsOf(s, user))
end

-- ofRows is ofUsers for a ranking's members and scores.
function details.ofRows(s, r, rows)
  local users = {}
  for i = 1, #rows, 2 do users[#users + 1] = r.layout.userOf(r, rows[i]) end
  return details.ofUsers(s, users, r ~= s)
end

-- ofUsers returns the details of at least one user, or false if no entry has any.
function details.ofUsers(s, users, isInGroup)
  if not (s.showsMore or s.hasMetadata or s.hasSegments) then return false end
  local each = {}
  local metadata = s.hasMetadata and redis.call('HMGET', s.keys.metadata, unpack(users)) or {}
  local segments = s.hasSegments and redis.call('HMGET', s.keys.segments, unpack(users)) or {}
  for i = 1, #users do each[i] = listOf(metadata[i], segments[i]) end
  if not s.showsMore then return each end
  local tiers = s.showsTiers and include('cohorts').tiersOf(s, users) or {}
  local ranks = s.showsYesterday and not isInGroup and include('yesterday').ranksOf(s, users) or {}
  for i = 1, #users do each[i] = {metadata[i] or false, segments[i] or false, tiers[i] or false, ranks[i] or false} end
  return each
end

-- putMetadata replaces a user's metadata with the given one.
function details.putMetadata(s, user, given)
  local metadata = given and given.metadata
  if metadata then
    redis.call('HSET', s.keys.metadata, user, metadata)
    s.hasMetadata = true
  elseif s.hasMetadata then
    redis.call('HDEL', s.keys.metadata, user)
  end
end

return details
