-- Keeping the teams of open standings in step with a write that is no score. Each function saves at once.

local details = include('details')
local member = include('member')
local shares = include('shares')
local teams = include('teams')

local teamEdits = {}

local NONE = {}

local function sharesOf(s, user)
  return shares.decode(redis.call('HGET', s.keys.shares, user))
end

local function putShares(s, user, list)
  if #list > 0 then redis.call('HSET', s.keys.shares, user, shares.encode(list)) else redis.call('HDEL', s.keys.shares, user) end
end

local function isListed(entry)
  return entry and not entry.unrankedSegments
end

-- count changes teams that are not final, as in teams.plan. With `isScore`, they take the time of the stamp.
local function count(s, before, after, stamp, isScore)
  if teams.areFinal(s) then return end
  local changed = teams.plan(s, before, after)
  if isScore then teams.restamp(s, changed, member.sequence(stamp), member.reachedAt(stamp)) end
  teams.adopt(s, changed, stamp)
  teams.save(s)
end

-- followHiding takes an entry that has just been hidden or shown.
function teamEdits.followHiding(s, entry, isHidden)
  local given = sharesOf(s, entry.user)
  count(s, isHidden and given or NONE, isHidden and NONE or given, entry.stamp)
end

-- followRemoval takes a user's entry as it was, or false.
function teamEdits.followRemoval(s, user, entry)
  local given = sharesOf(s, user)
  putShares(s, user, NONE)
  if isListed(entry) then count(s, given, NONE) end
end

-- followSetting comes after `new` has replaced `old`, and before a hidden user's entry is hidden again. `how` has `isHidden`,
-- `isScore` unless it is moderation, and any `shares` of an export, which are then stored as they are.
function teamEdits.followSetting(s, old, new, how)
  local before, sign = sharesOf(s, new.user), s.teams.sign
  local team = teams.among(s, details.segmentsOf(s, new.user))
  local after = how.shares or shares.afterSetting(before, team, old and sign * old.value, sign * new.value)
  putShares(s, new.user, after)
  local isScore = how.isScore and not how.shares and not how.isHidden and (not old or isListed(old))
  count(s, isListed(old) and before or NONE, how.isHidden and NONE or after, new.stamp, isScore)
end

return teamEdits
