-- What submit.lua tells Go of a set's entries in its first stretch, `s`, which is nil if it has none.
-- Indexes and ranks are those before or after the whole set. score_report.go turns them into each score's own.

local standings = include('standings')

local scoreReport = {}

-- rankOlds comes before the set is written, if previous ranks are wanted.
function scoreReport.rankOlds(s)
  for _, old in ipairs(s and s.olds or {}) do
    local index = old and redis.call('ZRANK', s.keys.entries, old.member)
    if index then old.before = {index = index, rank = standings.rankOf(s, index, old)} end
  end
end

-- extrasOf returns a Go scoreExtras.
local function extrasOf(s, skipped, old, entry, index, overtaken)
  local before = old and old.before
  local passed = overtaken and index and before and math.min(overtaken, before.index - index) or 0
  return {
    skipped or false,
    old and old.unrankedSegments ~= nil,
    before and before.rank or false,
    index and standings.rankOf(s, index, entry),
    index and (s.showsMore or s.hasMetadata or s.hasSegments) and include('details').ofUser(s, entry.user),
    passed > 0 and {standings.run(s, s, index + 1, passed)},
  }
end

-- rows returns the fields of a Go scoreRow for each score, in one list.
function scoreReport.rows(s, set, overtaken)
  local olds, news, rows = s and s.olds or {}, s and s.news or {}, {}
  local allNeedExtras = s and (s.ties ~= 'FIRST_TO_REACH' or s.showsMore or s.hasMetadata or s.hasSegments)
  for i = 1, #set.items do
    local old, new, skipped, n = olds[i] or false, news[i] or false, set.skipped[i], 6 * i
    local index = old and not new and redis.call('ZRANK', s.keys.entries, old.member) or new and new.index
    local needsExtras = allNeedExtras or skipped or old and (old.before or old.unrankedSegments)
    rows[n - 5] = old and old.member
    rows[n - 4] = old and old.score
    rows[n - 3] = new and new.member
    rows[n - 2] = new and new.score
    rows[n - 1] = index
    rows[n] = needsExtras and extrasOf(s, skipped, old, new or old, index, overtaken) or false
  end
  return rows
end

return scoreReport
