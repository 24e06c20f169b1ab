-- announceScores tells subscribers what scores have changed, as internal/live/change.go reads it. The first line names
-- those of the stretches that have `changed` set. Each further line is a name that groups.noteChange was given.

local announce = include('announce')

return function(b, stretches)
  local message = ''
  for i = 1, #stretches do
    if stretches[i].changed then message = message .. stretches[i].name .. ' ' end
  end
  if message == '' then return end
  if b.changedGroups then
    local lines = {message}
    for name in pairs(b.changedGroups) do lines[#lines + 1] = name end
    message = table.concat(lines, '\n')
  end
  announce(b.hash, message)
end
