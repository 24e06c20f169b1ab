package leaderboard

import (
	"math"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

// Final is what holds for all results of standings.
type Final struct {
	// Total is how many entries the standings had when they became final.
	Total int
	// Unannounced is true until the webhook has delivered them.
	Unannounced bool
}

// Results are some rows of standings, as they stood when those became final.
type Results struct {
	Final
	// Entries lacks the users who have been removed since, or are hidden now.
	Entries []Entry
	// Withheld has the positions of the users who are hidden now.
	Withheld []int
}

// Results returns the answer to the question with an index, which is of results, or nil if there are none.
func (r *Reading) Results(question int) *Results {
	if r.Final == nil {
		return nil
	}
	return &Results{Final: *r.Final, Entries: r.Answers[question].Entries, Withheld: r.Answers[question].Withheld}
}

// ErrFinal refuses a change to standings that are final.
var ErrFinal = fault.New(fault.LeaderboardClosed, "at", "the standings of that time are final")

func (s *Settings) validateFinality() error {
	if s.FinalAfterSeconds == nil {
		return nil
	}
	if s.RetentionSeconds != nil && *s.FinalAfterSeconds >= *s.RetentionSeconds {
		return fault.BadInput("finalAfterSeconds", "is %d, and must be less than retentionSeconds, which is %d", *s.FinalAfterSeconds, *s.RetentionSeconds)
	}
	return valid.Between("finalAfterSeconds", *s.FinalAfterSeconds, 0, math.MaxInt32)
}

// FinalOf returns when a stretch's standings become final, or Never. Windows never do, nor those that an earlier end has cut off.
func (s *Settings) FinalOf(stretch Stretch) time.Time {
	if s.FinalAfterSeconds == nil || stretch.Period == Rolling || !s.overlaps(stretch) {
		return Never
	}
	return s.afterEndOf(stretch, s.FinalAfterSeconds)
}

// lastFinal returns when the leaderboard's last standings become final, or Never.
func (s *Settings) lastFinal() time.Time {
	if len(s.PeriodsButRolling()) == 0 {
		return Never
	}
	return s.FinalOf(allTime())
}

// IsFinal reports whether a stretch's standings were final when the leaderboard was read.
func (b *Board) IsFinal(stretch Stretch) bool { return !b.Now.Before(b.FinalOf(stretch)) }

// FinalAt is when the standings become final, or nil for never.
func (s *Standings) FinalAt() *time.Time {
	at := s.Board.FinalOf(s.Stretch)
	if at.Equal(Never) {
		return nil
	}
	return &at
}

// GetsResults reports whether these standings have results, now or later.
func (s *Standings) GetsResults() bool { return s.Segment == "" && s.FinalAt() != nil }

// NextFinal returns when some standings next become final, or Never.
func (b *Board) NextFinal() time.Time {
	return b.nextAfterEnd(b.PeriodsButRolling(), b.FinalAfterSeconds)
}

// nextAfterEnd returns the next time that lies some seconds after the end of any standings of some periods, or Never.
func (b *Board) nextAfterEnd(periods []Period, wait *int) time.Time {
	next := Never
	if wait == nil || !b.Now.Before(b.afterEndOf(allTime(), wait)) {
		return next
	}
	for _, period := range periods {
		stretch := b.StretchAt(period, b.clamp(b.Now.Add(-seconds(*wait))), 0)
		next = earliest(next, b.afterEndOf(stretch, wait))
	}
	return next
}
