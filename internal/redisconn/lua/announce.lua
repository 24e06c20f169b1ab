-- announce tells subscribers to read again, on a channel in the slot of the script's
-- keys. If the Redis user may not publish, that must not fail a write that has been applied.
return function(channel)
  redis.pcall(shardedPubSub and 'SPUBLISH' or 'PUBLISH', channel, '')
end
