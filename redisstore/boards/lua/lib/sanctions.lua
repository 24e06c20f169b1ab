-- What is recorded of bans and hidings. `given` is a sanctionArg.

local sanctions = {}

function sanctions.put(key, user, given)
  redis.call(given.replaces and 'HSET' or 'HSETNX', key, user, given.text)
end

return sanctions
