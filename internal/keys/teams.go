package keys

import "strings"

// Team is a string: the card set by updateTeams.
func (s Space) Team(id string) string { return s.prefix + "{t:" + escape(id) + "}" }

// SplitTeam is the inverse of Team, and reports whether the key is a team's.
func (s Space) SplitTeam(key string) (id string, isTeam bool) {
	rest, isTeam := strings.CutPrefix(key, s.prefix+"{t:")
	return unescape(strings.TrimSuffix(rest, "}")), isTeam
}

// TeamMessage stands for a team on the channel Profiles. No user's id has a control character.
func TeamMessage(id string) string { return "\x01" + id }
