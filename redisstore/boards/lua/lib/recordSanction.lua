-- recordSanction stores what is recorded of a user's ban or hiding. `given` is a sanctionArg.
return function(key, user, given)
  redis.call(given.replaces and 'HSET' or 'HSETNX', key, user, given.text)
end
