-- The steps around an edit: a write to open standings that is no score.

local announce = include('announce')
local exact = include('exact')
local expireAdded = include('expireAdded')
local expireAt = include('expireAt')
local member = include('member')
local touchTop = include('touchTop')

local edit = {}

-- listStretch comes first, and so makes the script's first write one that adds.
function edit.listStretch(s)
  redis.call('ZADD', s.board.stretches, s.ends, s.name)
end

-- stamp returns the stamp for a time and a sequence, or for the next sequence. edit.publish stores both numbers.
function edit.stamp(b, reachedAt, sequence)
  sequence = sequence or b.sequence + 1
  b.sequence, b.stampedAt = math.max(b.sequence, sequence), math.max(b.stampedAt, reachedAt)
  return member.stamp(reachedAt, sequence)
end

function edit.outdateTop(b)
  b.sequence = b.sequence + 1 -- or two edits in one millisecond would give the top rows one version
  redis.call('HSET', b.hash, 'sequence', exact(b.sequence), 'stampedAt', exact(b.stampedAt))
  touchTop(b)
end

-- publish outdates the cached rows, and tells subscribers.
function edit.publish(b)
  edit.outdateTop(b)
  announce(b.hash)
end

-- finish publishes, and gives their deadlines to the keys that may be new.
function edit.finish(s)
  edit.publish(s.board)
  expireAt(s.keys, s.expiry, s.board.now)
  expireAdded(s.board)
end

return edit
