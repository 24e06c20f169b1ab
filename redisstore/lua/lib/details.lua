-- What standings hold for a user beside their member. Details arrive as fields of an
-- `item`, and go back to Go as a list of the values of a leaderboard.Details, or as
-- false where there are none.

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

-- match tells whether a user's details are those of an item.
function details.match(s, user, item)
  return (s.hasMetadata and redis.call('HGET', s.metadata, user)) == (item.metadata or false)
end

function details.remove(s, user)
  if s.hasMetadata then redis.call('HDEL', s.metadata, user) end
end

-- put replaces a user's details with those of an item, and returns them.
function details.put(s, user, item)
  if item.metadata then
    redis.call('HSET', s.metadata, user, item.metadata)
    s.hasMetadata = true
  else
    details.remove(s, user)
  end
  return listOf(item.metadata)
end

return details
