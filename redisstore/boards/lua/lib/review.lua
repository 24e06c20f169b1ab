-- Carrying the moves of a period that is under review into the next, which is being played already.
--
-- `s.moved` lists the users whose moves a write may have changed, and `s.next` is the next period's
-- standings. A score in any later period would have settled `s`, so nothing has to follow further.

local cohorts = include('cohorts')
local expireAt = include('expireAt')
local league = include('league')
local standings = include('standings')
local tiers = include('tiers')

local review = {}

-- openNext returns nil for standings that are damaged, which must not hold up the moderation of others.
local function openNext(s)
  local opened, intact = pcall(standings.open, s.board, s.next)
  return opened and intact and s.next or nil
end

-- misplaced brings the records of those who have not played on up to date, and returns the others whose tier is wrong.
local function misplaced(s)
  local key, period, wrong, isSeen = s.board.tiers, s.league.period, {}, {}
  for _, user in ipairs(s.moved) do
    local cohort, move = cohorts.of(s, user)
    if cohort and not isSeen[user] then -- an erased user has no cohort
      local record = tiers.find(key, user)
      if not record or record.period <= period then
        tiers.put(key, user, period, cohort.tier, move)
      elseif record.tier ~= move then
        wrong[#wrong + 1] = {user = user, tier = move}
      end
    end
    isSeen[user] = true
  end
  return wrong
end

-- finish comes after a write to `s`, and before that is announced.
function review.finish(s)
  local b, wrong = s.board, misplaced(s)
  s.moved = nil
  if #wrong == 0 then return end
  local following = openNext(s)
  if following and league.isSettled(following) then return end -- only an import can bring an earlier period that late
  for _, each in ipairs(wrong) do
    if following and cohorts.of(following, each.user) then
      league.reseat(following, each.user, each.tier)
    else -- an import has yet to bring their seat
      tiers.put(b.tiers, each.user, s.next.league.period, each.tier, each.tier)
    end
  end
  if following then expireAt(following.keys, following.expiry, b.now) end
end

return review
