package archive

import (
	"cmp"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
)

// Share is what a user gave to one team in one standings.
type Share struct {
	TeamID string   `json:"teamId"`
	Score  *float64 `json:"score"`
}

// TeamEntry is when a team reached its score in one stretch's standings.
type TeamEntry struct {
	LeaderboardID string    `json:"leaderboardId"`
	Stretch       string    `json:"stretch"`
	TeamID        string    `json:"teamId"`
	ReachedAt     time.Time `json:"reachedAt"`
	Sequence      int64     `json:"sequence"`
	// FinalScore is set in final standings. In others the score follows from the entries' shares, which an export under writes then cannot contradict.
	FinalScore *float64 `json:"finalScore,omitempty"`
}

// Validate checks the record against its leaderboard.
func (t *TeamEntry) Validate(settings *leaderboard.Settings) error {
	return cmp.Or(checkTeam(settings, t.TeamID), checkSequence(t.Sequence), leaderboard.CheckScore(*cmp.Or(t.FinalScore, new(0.0))))
}

// ValidateTeams checks an entry's team and shares against its leaderboard.
func (e *Entry) ValidateTeams(settings *leaderboard.Settings) error {
	switch {
	case settings.TeamPrefix == nil && (e.Shares != nil || e.TeamsFinal):
		return fault.BadInput("shares", "leaderboard %q has no teamPrefix", settings.ID)
	case len(e.Shares) > leaderboard.MaxShares:
		return fault.BadInput("shares", "has %d elements; the most is %d", len(e.Shares), leaderboard.MaxShares)
	}
	for i, share := range e.Shares {
		if share.Score == nil {
			return fault.BadInput("shares", "has no score for %.128q", share.TeamID)
		}
		if slices.ContainsFunc(e.Shares[:i], func(other Share) bool { return other.TeamID == share.TeamID }) {
			return fault.BadInput("shares", "names %.128q twice", share.TeamID)
		}
		if err := cmp.Or(checkTeam(settings, share.TeamID), leaderboard.CheckScore(*share.Score)); err != nil {
			return err
		}
	}
	return settings.CheckOneTeam(e.Segments)
}

func checkTeam(settings *leaderboard.Settings, id string) error {
	if !settings.IsTeam(id) {
		return fault.BadInput("teamId", "%.128q does not start with a teamPrefix of leaderboard %q", id, settings.ID)
	}
	return valid.ID("teamId", id)
}
