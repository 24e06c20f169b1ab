-- Applies scores to one leaderboard. Each goes to all of its stretches, or is refused and goes to none.
--
-- It cuts the scores into sets, in which no score depends on another, and takes each set through these steps:
--
--   screen  skip the scores of banned users, and retries
--   decide  read the users' entries in each stretch, and work out their new ones, and their teams'
--   admit   count the scores against their users' allowances, and keep their receipts
--   write   store the new entries and teams in each stretch
--   report  return each user's entry in the first stretch, as it was before the set and is after it
--
-- Redis does not roll back, so a key of the wrong type must fail before the first write.
-- In: submitArgs and scoreItems (score_args.go). Out: a submitReply (score_report.go).

local announceScores = include('announceScores')
local board = include('board')
local exact = include('exact')
local member = include('member')
local scoreReport = include('scoreReport')
local scoring = include('scoring')
local verdict = include('verdict')

-- A larger set would save few commands, and would not stay in the processor's cache from one step to the next.
local MAX_SET = 50

local b = board.openToWrite(args.board)
if not b or b.now < args.validFrom or b.now >= args.validUntil then return verdict.stale() end
redis.call('ZCARD', b.stretches) -- only for its type
local anyBans, lastSequence, hasWritten = redis.call('ZCARD', b.bans) > 0, b.sequence + #items, false

-- cutIntoSets ends a set at a user who is in it already, and at a score for other stretches. A score is a set
-- of its own if it needs the ranking as the one before left it: as `args.alone`
-- says, or to follow its ties after the clock has stepped back. It comes before any stretch is
-- opened, since it notes if a score brings the leaderboard's first segment.
local function cutIntoSets()
  local most = (args.alone or b.now < b.stampedAt) and 1 or MAX_SET
  local sets, set, isIn, size = {}, {}, {}, most
  for i = 1, #items do
    local item = items[i]
    if size == most or isIn[item.user] or item.plan ~= set.plan then
      set, isIn, size = {items = {}, users = {}, skipped = {}, plan = item.plan}, {}, 0
      sets[#sets + 1] = set
    end
    size = size + 1
    set.items[size], set.users[size], isIn[item.user] = item, item.user, true
    if item.admission then set.hasAdmissions = true end
    if item.details then set.hasDetails, b.usesSegments = true, b.usesSegments or item.details.segments ~= nil end
  end
  return sets
end

local function skipBanned(set)
  for i, isBanned in ipairs(redis.call('ZMSCORE', b.bans, unpack(set.users))) do
    if isBanned then set.skipped[i] = {'banned', 0} end
  end
end

local function mustWrite(set, i, stretches)
  for _, s in ipairs(stretches) do
    if s.news[i] or s.stays[i] or s.newShares and s.newShares[i] then return true end
  end
  return set.items[i].admission ~= nil
end

-- beginWriting takes a sequence for every score, so that none is ever used twice. It is the script's first
-- write, and so the one that a full Redis refuses. The scores that need no write still get their answers.
local function beginWriting(set, stretches)
  for i = 1, #set.items do
    if not set.skipped[i] and mustWrite(set, i, stretches) then
      local reply = redis.pcall('HSET', b.hash, 'sequence', exact(lastSequence), 'stampedAt', exact(math.max(b.stampedAt, b.now)))
      if type(reply) ~= 'table' then return true end
      if not string.find(reply.err, 'OOM', 1, true) then error(reply.err) end
      set.skipped[i] = {'full', 0}
    end
  end
  return false
end

local function submit(set, stretches)
  set.sequence, set.stamps = b.sequence, member.stamps(b.now, b.sequence, #set.items)
  b.sequence = b.sequence + #set.items

  if anyBans then skipBanned(set) end
  if set.hasAdmissions then include('admission').screen(b, set) end
  scoring.decide(stretches, set, args.usualOperator)
  if set.hasAdmissions then include('admission').checkAllowances(b, set) end
  if stretches[1] and stretches[1].teams then include('teamScores').decide(stretches, set) end
  hasWritten = hasWritten or beginWriting(set, stretches)
  if set.hasAdmissions then include('admission').admit(b, set) end
  if args.previous then scoreReport.rankOlds(stretches[1]) end
  for _, s in ipairs(stretches) do
    scoring.write(s, set, args.cachedRows)
    if s.teams and #s.olds > 0 then include('teamScores').write(s, set, hasWritten) end
  end
  return scoreReport.rows(stretches[1], set, args.overtaken)
end

local sets, plans, reports = cutIntoSets(), args.plans, {}
for _, s in ipairs(args.stretches) do scoring.open(b, s) end
for _, plan in ipairs(plans) do
  for n, number in ipairs(plan) do plan[n] = args.stretches[number] end
end
for n, set in ipairs(sets) do reports[n] = submit(set, plans[set.plan or 1]) end
if hasWritten then
  for _, s in ipairs(args.stretches) do scoring.finish(s, args.retention) end
  if b.topChanged then include('touchTop')(b) end
  announceScores(b, args.stretches)
end
return verdict.ok(b.now, reports)
