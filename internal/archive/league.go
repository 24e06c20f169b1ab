package archive

import (
	"cmp"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
)

// maxCohort is half of what GraphQL's Int can page through, so that an imported league has numbers left.
const maxCohort = 1 << 30

// Seat says where a user plays in one stretch of a league.
type Seat struct {
	Cohort int    `json:"cohort"`
	Tier   string `json:"tier"`
	// Next is the tier that it leads to. It is nil if an earlier release settled the stretch.
	Next *string `json:"nextTier,omitempty"`
	// Left has the cohorts, of other tiers, that keep a seat for the user's return.
	Left []int `json:"left,omitempty"`
}

// KeptSeat is the seat of a user whose entry was removed.
type KeptSeat struct {
	LeaderboardID string `json:"leaderboardId"`
	Stretch       string `json:"stretch"`
	UserID        string `json:"userId"`
	Seat
}

// Cohort is a cohort's number and tier, and how many of its seats were those of erased or reseated users.
type Cohort struct {
	LeaderboardID string `json:"leaderboardId"`
	Stretch       string `json:"stretch"`
	Cohort        int    `json:"cohort"`
	Tier          string `json:"tier"`
	Vacated       int    `json:"vacated,omitempty"`
}

// Tier is the stretch in which a user last played, their tier in it, and the tier that it leads to.
type Tier struct {
	LeaderboardID string `json:"leaderboardId"`
	Stretch       string `json:"stretch"`
	UserID        string `json:"userId"`
	Tier          string `json:"tier"`
	Next          string `json:"next"`
}

// SetProgress notes how far the leaderboard's league has come.
func (l *Leaderboard) SetProgress(p leaderboard.Progress) {
	l.LatestPlayed = p.Latest.Name
	if p.Unsettled != 1 {
		l.Unsettled = &p.Unsettled
	}
}

// Progress is the inverse of SetProgress, for a record that has been validated. It is nil if no league has been played.
func (l *Leaderboard) Progress() *leaderboard.Progress {
	latest, err := l.StretchNamed(l.LatestPlayed)
	if err != nil {
		return nil
	}
	return &leaderboard.Progress{Latest: latest, Unsettled: *cmp.Or(l.Unsettled, new(1))}
}

// CheckUnsettled refuses a count that the settings cannot have led to by a time. One too low would close standings that are still open.
func (l *Leaderboard) CheckUnsettled(now time.Time) error {
	progress := l.Progress()
	switch {
	case l.Unsettled == nil:
		return nil
	case progress == nil || l.FinalAfterSeconds == nil:
		return fault.BadInput("unsettled", "goes only with latestPlayed and finalAfterSeconds")
	case progress.Unsettled == 0 && l.FinalOf(progress.Latest).After(now):
		return fault.BadInput("unsettled", "is 0, but %s is not final", l.LatestPlayed)
	}
	return valid.Between("unsettled", progress.Unsettled, 0, leaderboard.MaxUnsettled)
}

// Validate checks the seat against its league.
func (s *Seat) Validate(league *leaderboard.League) error {
	if len(s.Left) > len(league.Tiers) {
		return fault.BadInput("left", "has %d cohorts, but the league has only %d tiers", len(s.Left), len(league.Tiers))
	}
	for _, cohort := range s.Left {
		if err := valid.Between("left", cohort, 1, maxCohort); err != nil {
			return err
		}
	}
	return cmp.Or(valid.Between("cohort", s.Cohort, 1, maxCohort), checkTier("tier", s.Tier, league), checkTier("nextTier", *cmp.Or(s.Next, &s.Tier), league))
}

// Validate checks the record against its league.
func (s *KeptSeat) Validate(league *leaderboard.League) error {
	return cmp.Or(valid.ID("userId", s.UserID), s.Seat.Validate(league))
}

// Validate checks the record against its league. Imports can leave a cohort with more vacated seats than its size.
func (c *Cohort) Validate(league *leaderboard.League) error {
	return cmp.Or((&Seat{Cohort: c.Cohort, Tier: c.Tier}).Validate(league), valid.Between("vacated", c.Vacated, 0, maxCohort))
}

// Validate checks the record against its league.
func (t *Tier) Validate(league *leaderboard.League) error {
	return cmp.Or(valid.ID("userId", t.UserID), checkTier("tier", t.Tier, league), checkTier("next", t.Next, league))
}

func checkTier(field, name string, league *leaderboard.League) error {
	if league.TierNumber(name) == 0 {
		return fault.BadInput(field, "%.128q is not one of the league's tiers, %q", name, league.Tiers)
	}
	return nil
}
