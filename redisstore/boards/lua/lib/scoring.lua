-- What a set of scores does in a stretch, for submit.lua. A `set` has, by each score's number in it:
--
--   items, users  the score, and its user
--   stamps        the stamp of a score that is made now; the sequence in it is `set.sequence` plus the number
--   skipped       why it is not applied, if so: a reason, and a time or a wait that goes with it
--
-- and the stretch, `s`, has by the same numbers:
--
--   olds   the user's entry before the set, or false
--   news   the entry that replaces it, or false
--   stays  for an entry that keeps its place, any other segments or time of confirmation

local entries = include('entries')
local member = include('member')
local operators = include('operators')
local standings = include('standings')

local scoring = {}

local LAST_WRITE_MILLIS = 100

-- open notes any `refusal` of the scores that come here, or why the stretch is `closed`: scores then go only to their others.
function scoring.open(b, s)
  if not standings.open(b, s) then
    s.refusal = 'damaged'
  elseif s.league and b.importing then
    s.refusal = 'importing' -- a user's tier may be yet to come
  elseif s.finalAt and include('final').hasCome(s, b.now) then
    s.closed = 'final'
  end
end

local function skipAll(set, reason)
  for i = 1, #set.items do set.skipped[i] = set.skipped[i] or {reason, 0} end
end

-- reachedAt returns the time of a new entry. A best score is one submission's, and has that
-- submission's time. Any other score comes after the one that it replaces.
local function reachedAt(s, old, new, operator, date)
  if date and operator == 'BEST' then return date end
  local at = date or entries.timeAfterTies(s, new, s.board.now)
  return old and math.max(at, member.reachedAt(old.stamp)) or at
end

local function decideIn(s, set, usualOperator)
  local now, olds, news, stays = s.board.now, standings.findEach(s, set.users), {}, {}
  local isLatest = now >= s.board.stampedAt -- no entry has a later time
  for i = 1, #olds do
    local item, old = set.items[i], olds[i]
    local operator, date = item.operator or usualOperator, item.at and item.at <= now and item.at
    local new = {user = item.user, value = item.score, stamp = set.stamps[i], member = false, score = false, index = false}
    if item.tiebreakers then new.tiebreakers = item.tiebreakers end
    if item.details then new.segments = item.details.segments end

    local effect, overflow = 'moves', nil
    if old then effect, overflow = operators[operator](old, new, date, now) end
    if effect == 'moves' then
      if date or not isLatest then new.stamp = member.stamp(reachedAt(s, old, new, operator, date), set.sequence + i) end
      if old and old.confirmedAt then new.confirmedAt = old.confirmedAt end
    elseif overflow then
      set.skipped[i] = set.skipped[i] or {overflow, 0}
    elseif effect ~= 'ignores' then
      local segments = entries.changesSegments(s, old, new.segments) and new.segments
      local confirmedAt = effect == 'confirms' and (date or now)
      if segments or confirmedAt then stays[i] = {segments = segments, confirmedAt = confirmedAt} end
    end
    news[i] = effect == 'moves' and new
  end
  s.olds, s.news, s.stays = olds, news, stays
  if s.board.usesSegments then include('ownSegments').giveToNew(s) end
end

-- decide fills `olds`, `news` and `stays`, and writes nothing.
function scoring.decide(stretches, set, usualOperator)
  local closed = 0
  for _, s in ipairs(stretches) do
    -- An earlier set may have settled it.
    if s.league and not (s.refusal or s.closed) and include('league').isClosed(s) then s.closed = 'settled' end
    if s.refusal then skipAll(set, s.refusal) end
    if s.closed then closed = closed + 1 end
    if s.refusal or s.closed then s.olds, s.news, s.stays = {}, {}, {} else decideIn(s, set, usualOperator) end
  end
  if closed > 0 and closed == #stretches then skipAll(set, stretches[1].closed) end
end

-- stay gives an entry that keeps its place other segments, or a time of confirmation. Nothing shows that time.
local function stay(s, entry, change, cachedRows)
  if change.confirmedAt then entries.confirm(s, entry, change.confirmedAt) end
  if not change.segments then return end
  entries.putSegments(s, entry, change.segments)
  s.changed = true
  if redis.call('ZRANK', s.keys.entries, entry.member) < cachedRows then s.board.topChanged = true end
end

-- write stores what was decided, and gives each new entry its `index` after the set, or false if its user is hidden.
function scoring.write(s, set, cachedRows)
  local b, key, olds, news = s.board, s.keys.entries, s.olds, s.news
  for i in pairs(set.skipped) do news[i], s.stays[i] = false, nil end
  if b.usesHiding then include('hiding').showChanging(s) end
  for i, change in pairs(s.stays) do stay(s, olds[i], change, cachedRows) end
  for i = 1, #olds do
    -- An entry that improves cannot leave the cached rows unless another comes into them.
    local old, new = olds[i], news[i]
    if old and new and new.value >= old.value and redis.call('ZRANK', key, old.member) < cachedRows then b.topChanged = true end
  end

  local total = s.total
  if entries.putEach(s, news, olds) then s.changed = true end
  if s.total > total then s.gained = true end
  if b.usesHiding then include('hiding').hideChanged(s, set.users) end
  if s.moved then include('review').finish(s) end
  for i = 1, #olds do
    local new = news[i]
    if new then
      if s.hasMetadata or set.hasDetails then include('details').putMetadata(s, new.user, set.items[i].details) end
      local index = redis.call('ZRANK', key, new.member)
      if index and index < cachedRows then b.topChanged = true end
      new.index = index
    end
  end
end

-- list lists a stretch for sweeps, and forgets those that have expired.
-- During an update their keys may still carry a later deadline.
local function list(s, retention)
  local b = s.board
  if redis.call('ZADD', b.stretches, s.ends, s.name) == 0 or b.updating then return end
  if retention then redis.call('ZREMRANGEBYSCORE', b.stretches, '-inf', b.now - retention) end
  include('expireAdded')(b)
end

-- finish comes after the last set. Redis 7.0 deletes a key on the spot if its deadline passes
-- during a script. So deadlines come last, and far enough ahead for the keys to go together.
function scoring.finish(s, retention)
  local b = s.board
  if s.gained then list(s, retention) end
  if s.changed and s.feedsTop then b.topChanged = true end
  if s.changed and (s.expiry or b.updating) then
    include('expireAt')(s.keys, s.expiry and math.max(s.expiry, b.now + LAST_WRITE_MILLIS), b.now)
  end
end

return scoring
