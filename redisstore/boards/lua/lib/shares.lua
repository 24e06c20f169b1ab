-- What a user has given to teams in one standings: a list of shares, each a `team` and its `points`, with the
-- team that got something last at the end. Points have the API's sign. A list is never changed, but replaced.

local clamp = include('clamp')
local exact = include('exact')

local shares = {}

local MAX_TEAMS = 32 -- as leaderboard.MaxShares

-- decode takes what is stored, which has the points, a space and the team on each line, or false for nothing.
function shares.decode(text)
  local list = {}
  for points, team in string.gmatch(text or '', '(%S+) ([^\n]+)') do
    list[#list + 1] = {team = team, points = tonumber(points)}
  end
  return list
end

function shares.encode(list)
  local lines = {}
  for i, share in ipairs(list) do lines[i] = exact(share.points) .. ' ' .. share.team end
  return table.concat(lines, '\n')
end

-- rounded keeps a score's range and its six decimals.
local function rounded(points)
  return points % 1 == 0 and clamp(points) or tonumber(string.format('%.6f', points))
end

local function pointsOf(list, team)
  for _, share in ipairs(list) do
    if share.team == team then return share.points end
  end
  return 0
end

local function sumWithout(list, team)
  local sum = 0
  for _, share in ipairs(list) do
    if share.team ~= team then sum = sum + share.points end
  end
  return sum
end

-- endingWith returns the list with a team's new points last, or as it is if it has no room for that team.
local function endingWith(list, team, points)
  local result = {}
  for _, share in ipairs(list) do
    if share.team ~= team then result[#result + 1] = share end
  end
  if #result == MAX_TEAMS then return list end
  result[#result + 1] = {team = team, points = points}
  return result
end

-- afterScore gives a score's points to the entry's team, if it has one.
function shares.afterScore(list, team, points)
  return team and endingWith(list, team, rounded(pointsOf(list, team) + points)) or list
end

-- afterFall takes from the positive shares, newest first, and then from the points that no team has, until all add up to `new`.
local function afterFall(list, teamless, new)
  local result = {unpack(list)}
  for i = #result, 1, -1 do
    local share = result[i]
    if share.points > 0 then
      local left = rounded(new - teamless - sumWithout(result, share.team))
      result[i] = {team = share.team, points = math.max(left, 0)}
      if left >= 0 then return result, teamless end
    end
  end
  return result, teamless > 0 and math.max(rounded(new - sumWithout(result)), 0) or teamless
end

-- afterSetting follows an entry whose points went from `old`, or from having no entry, to `new`. The entry's team gets a
-- rise, or what is left of a fall. Each share is worked out from `new`, since the difference of two huge scores is not exact.
function shares.afterSetting(list, team, old, new)
  if old == new then return list end
  local teamless = rounded((old or 0) - sumWithout(list))
  if old and new < old then list, teamless = afterFall(list, teamless, new) end
  if not team then return list end
  local points = rounded(new - teamless - sumWithout(list, team))
  return old and points == pointsOf(list, team) and list or endingWith(list, team, points)
end

return shares
