local member = include('member')

-- bareEntryOf is a layout's entryOf with only what finds a member and its rank. Decoding tiebreakers would cost as much again.
return function(s, user, lead, stored, score)
  local entry = s.layout.sortKeyOf(s, stored, score)
  entry.user, entry.member, entry.stamp, entry.value = user, stored, string.sub(lead, -member.STAMP_BYTES), tonumber(score)
  return entry
end
