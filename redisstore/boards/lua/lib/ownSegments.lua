-- A user's own segments, which set_segments.lua stores, and a new entry takes if its write names none.

local ownSegments = {}

-- ofEach returns each user's as a list, or false. The leaderboard must use segments.
function ownSegments.ofEach(b, users)
  local found = redis.call('HMGET', b.ownSegments, unpack(users))
  for i, text in ipairs(found) do
    found[i] = text and {}
    for segment in string.gmatch(text or '', '[^\n]+') do table.insert(found[i], segment) end
  end
  return found
end

-- of is ofEach for one user, on any leaderboard.
function ownSegments.of(b, user)
  return b.usesSegments and ownSegments.ofEach(b, {user})[1] or nil
end

-- giveToNew completes the entries that a set of scores is about to add to a stretch, as lib/scoring.lua has them.
function ownSegments.giveToNew(s)
  local added, users = {}, {}
  for i, new in ipairs(s.news) do
    if new and not s.olds[i] and not new.segments then
      added[#added + 1] = new
      users[#added] = new.user
    end
  end
  for n, own in ipairs(#users > 0 and ownSegments.ofEach(s.board, users) or {}) do added[n].segments = own or nil end
end

return ownSegments
