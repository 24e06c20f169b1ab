local exact = include('exact')

-- touchTop outdates every server's cached top rows of a leaderboard. The version
-- holds the time because a failover can turn the sequence back.
return function(b)
  redis.call('HSET', b.hash, 'top', exact(b.now) .. '-' .. exact(b.sequence))
end
