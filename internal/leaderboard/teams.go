package leaderboard

import (
	"slices"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

// MaxShares is how many teams one user can give points to in one standings, as in lib/shares.lua.
const MaxShares = 32

// TeamEntry is a team's row.
type TeamEntry struct {
	TeamID    string
	Rank      int
	Position  int
	Score     float64
	ReachedAt time.Time
}

func (s *Settings) validateTeams() error {
	if s.TeamPrefix != nil && s.Operator != Add {
		return fault.BadInput("teamPrefix", "needs the operator ADD, since a team's score is a sum")
	}
	return valid.OptionalID("teamPrefix", s.TeamPrefix)
}

// IsTeam reports whether a segment is a team on this leaderboard.
func (s *Settings) IsTeam(segment string) bool {
	return s.TeamPrefix != nil && strings.HasPrefix(segment, *s.TeamPrefix)
}

// CheckOneTeam refuses segments that name two teams.
func (s *Settings) CheckOneTeam(segments []string) error {
	first := slices.IndexFunc(segments, s.IsTeam)
	for _, other := range segments[first+1:] {
		if s.IsTeam(other) && other != segments[first] {
			return fault.BadInput("segments", "names the teams %q and %q, and a user can be in only one", segments[first], other)
		}
	}
	return nil
}

// HasTeams reports whether these standings rank teams.
func (s *Standings) HasTeams() bool { return s.Segment == "" && s.Board.TeamPrefix != nil }
