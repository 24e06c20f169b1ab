package leaderboard

import (
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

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
