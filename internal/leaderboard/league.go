package leaderboard

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

const (
	maxTiers = 20
	// MaxCohortSize is the most seats that a cohort can have.
	MaxCohortSize = 100
)

// League splits the standings of a leaderboard's first period into cohorts. Its JSON form is a stored format.
type League struct {
	// Tiers are named lowest first.
	Tiers   []string `json:"tiers"`
	Size    int      `json:"size"`
	Promote int      `json:"promote"`
	Demote  int      `json:"demote"`
}

func (s *Settings) validateLeague() error {
	league := s.League
	switch {
	case league == nil:
		return nil
	case len(s.Periods) > 0 && (s.Periods[0] == AllTime || s.Periods[0] == Rolling):
		return fault.BadInput("league", "is played in the first of periods, which must not be %s", s.Periods[0])
	case len(league.Tiers) < 1 || len(league.Tiers) > maxTiers:
		return fault.BadInput("league.tiers", "must have 1 to %d names, not %d", maxTiers, len(league.Tiers))
	}
	for i, tier := range league.Tiers {
		if slices.Contains(league.Tiers[:i], tier) {
			return fault.BadInput("league.tiers", "names %.128q twice", tier)
		}
	}
	return cmp.Or(
		valid.IDs("league.tiers", league.Tiers),
		valid.Between("league.size", league.Size, 2, MaxCohortSize),
		valid.Between("league.promote", league.Promote, 0, league.Size),
		valid.Between("league.demote", league.Demote, 0, league.Size-league.Promote),
	)
}

// HasLeagueIn reports whether a period's standings are split into cohorts.
func (s *Settings) HasLeagueIn(period Period) bool { return s.League != nil && period == s.Periods[0] }

// HasReviewIn reports whether a period's moves can stay unsettled while its next standings are played.
func (s *Settings) HasReviewIn(period Period) bool {
	return s.HasLeagueIn(period) && s.FinalAfterSeconds != nil
}

// MayReseat reports whether a write to a stretch could now move users to other cohorts of the next.
func (b *Board) MayReseat(stretch Stretch) bool {
	return b.HasReviewIn(stretch.Period) && !b.Now.Before(stretch.End) && !b.IsFinal(stretch)
}

// MaxUnsettled is how many of a league's periods, up to the latest with a score, can be unsettled.
const MaxUnsettled = 2

// Progress is how far a league has come.
type Progress struct {
	// Latest is the latest stretch with a score.
	Latest Stretch
	// Unsettled is how many stretches up to that one are not settled.
	Unsettled int
}

// FirstUnsettled returns the stretch before which all of a league's are settled.
func (s *Settings) FirstUnsettled(p Progress) Stretch {
	return s.StretchAt(p.Latest.Period, p.Latest.Start, p.Unsettled-1)
}

// HasCohorts reports whether these are the whole standings of a league's period.
func (s *Standings) HasCohorts() bool { return s.Segment == "" && s.Board.HasLeagueIn(s.Period) }

// TierNumber returns a tier's number, which is 1 for the lowest and 0 for no tier.
func (l *League) TierNumber(name string) int { return slices.Index(l.Tiers, name) + 1 }

// ErrSettled refuses new scores for standings of a league whose moves have been made.
var ErrSettled = fault.New(fault.LeaderboardClosed, "at", "that period of the league is settled, since it is final, a later one has a score, or its standings have expired")

// Cohort is the users of one tier who compete in one stretch.
type Cohort struct {
	Standings *Standings
	// Number counts a stretch's cohorts from 1, as they were opened.
	Number int
	Tier   string
	// Count is how many entries it has.
	Count int
}

// ID names the standings and the cohort. No segment has an empty name.
func (c *Cohort) ID() string {
	return cursor.Name(c.Standings.Board.ID, c.Standings.Name, "", strconv.Itoa(c.Number))
}

// PromotedCount is how many of the first entries go up, as in lib/league.lua.
func (c *Cohort) PromotedCount() int {
	league := c.Standings.Board.League
	if c.Tier == league.Tiers[len(league.Tiers)-1] {
		return 0
	}
	return min(league.Promote, c.Count)
}

// DemotedCount is how many of the last entries go down.
func (c *Cohort) DemotedCount() int {
	league := c.Standings.Board.League
	if c.Tier == league.Tiers[0] {
		return 0
	}
	return max(0, c.Count-(league.Size-league.Demote))
}
