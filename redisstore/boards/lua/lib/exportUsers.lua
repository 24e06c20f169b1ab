local details = include('details')
local standings = include('standings')

-- exportUsers returns the values of a Go exportedUsers: the entries, without their
-- ranks, and the seats of those of some users who have one in open standings.
return function(s, users)
  local rows, seats = {}, {}
  for i, entry in ipairs(#users > 0 and standings.findEach(s, users) or {}) do
    local user = users[i]
    if entry then
      local kept, segments = details.ofUser(s, user), entry.unrankedSegments
      if segments and #segments > 0 then kept = {details.metadataOf(s, user), table.concat(segments, '\n')} end
      local shares = s.teams ~= nil and redis.call('HGET', s.keys.shares, user)
      rows[#rows + 1] = {{entry.member, entry.score, kept}, entry.confirmedAt or false, shares}
    end
    if s.league then
      local cohorts = include('cohorts')
      local cohort, move = cohorts.of(s, user)
      if cohort then seats[#seats + 1] = {user, cohort.number, {cohort.tier, move or false}, cohorts.leftBy(s, user)} end
    end
  end
  return rows, seats
end
