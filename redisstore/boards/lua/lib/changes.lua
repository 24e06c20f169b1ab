-- What comes before and after a change to one stretch's standings, other than by a score.

local board = include('board')
local common = include('common')
local standings = include('standings')

local changes = {}

-- begin lists the stretch, and makes the first write one that adds.
function changes.begin(b, s)
  redis.call('ZADD', b.stretches, s.ends, s.name)
end

-- publish outdates the cached rows, and tells subscribers.
function changes.publish(b, now)
  board.touchTop(b, now, redis.call('HINCRBY', b.hash, 'sequence', '1')) -- or two in one millisecond would give one version
  common.announce(b.hash)
end

-- finish also gives their deadlines to the keys that may be new.
function changes.finish(b, s, boardExpiry, now)
  changes.publish(b, now)
  common.expireAt(standings.keys(s), s.expiry, now)
  board.expireAdded(b, boardExpiry, now)
end

return changes
