-- What standings hold for a user beside their member. `given` is a leaderboard.Details,
-- or nil for none. Details go back to Go as a list of their values, or as false for none.

local details = {}

-- open notes whether any entry has details, so that standings without any pay nothing.
function details.open(s)
  s.hasMetadata = redis.call('HLEN', s.metadata) > 0
end

local function listOf(metadata)
  return metadata and {metadata} or false
end

function details.ofUser(s, user)
  return s.hasMetadata and listOf(redis.call('HGET', s.metadata, user))
end

-- ofEach returns the details of the users that a function lists. The list is empty if no entry has any.
function details.ofEach(s, listUsers)
  if not s.hasMetadata then return {} end
  local each = redis.call('HMGET', s.metadata, unpack(listUsers()))
  for i = 1, #each do each[i] = listOf(each[i]) end
  return each
end

-- match tells whether a user's details are the given ones.
function details.match(s, user, given)
  return (s.hasMetadata and redis.call('HGET', s.metadata, user)) == (given and given.metadata or false)
end

function details.remove(s, user)
  if s.hasMetadata then redis.call('HDEL', s.metadata, user) end
end

-- put replaces a user's details with the given ones, and returns them.
function details.put(s, user, given)
  local metadata = given and given.metadata
  if metadata then
    redis.call('HSET', s.metadata, user, metadata)
    s.hasMetadata = true
  else
    details.remove(s, user)
  end
  return listOf(metadata)
end

return details
