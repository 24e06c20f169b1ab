-- Restores marks of what was removed from a history for good. It removes no view. See put_histories.go.

local common = include('common')
local marks = include('marks')
local verdict = include('verdict')

local h, answers = args.history, {}
for i, item in ipairs(items) do
  if item.id then
    marks.addItem(h, item.id, item.at)
  else
    marks.addSpan(h, item.since, item.before, item.at)
  end
  answers[i] = verdict.ok()
end
marks.expire(h, common.clock())
return verdict.ok({}, answers)
