local expireAt = include('expireAt')

-- expireAdded gives a leaderboard's deadline to those of its own keys that a write may have created.
-- During an update they have no deadline.
return function(b)
  if b.expiry and not b.updating then expireAt({b.stretches, b.tiers}, b.expiry, b.now) end
end
