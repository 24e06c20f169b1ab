package leaderboard

import (
	"cmp"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

// Standings names one ranking: a leaderboard during one stretch, or a segment of that.
type Standings struct {
	Board *Board
	Stretch
	// Segment is "" for the whole.
	Segment string
}

// Standings picks a ranking by the API's arguments, each of which may be
// absent. It returns nil for one that is outside the leaderboard's dates, has expired, or is a window to come.
func (b *Board) Standings(period *Period, at *time.Time, periodsAgo *int) (*Standings, error) {
	chosen, ago := b.PeriodOrFirst(period), *cmp.Or(periodsAgo, new(0))
	if !slices.Contains(b.Periods, chosen) {
		return nil, fault.BadInput("period", "this leaderboard has %v, not %s", b.Periods, chosen)
	}
	if err := valid.AtLeast("periodsAgo", periodsAgo, 0); err != nil {
		return nil, err
	}
	t := *cmp.Or(at, new(b.clamp(b.Now)))
	if chosen == AllTime && (ago > 0 || b.StatusAt(t) != Open) {
		return nil, nil
	}
	stretch := b.StretchAt(chosen, t, ago)
	if !b.overlaps(stretch) || !b.Keeps(stretch) || b.IsWindowToCome(stretch) {
		return nil, nil
	}
	return &Standings{Board: b, Stretch: stretch}, nil
}

// overlaps reports whether any of a stretch lies inside the leaderboard's dates.
func (s *Settings) overlaps(stretch Stretch) bool {
	start, end := s.dates()
	return latest(start, stretch.Start).Before(earliest(end, stretch.End))
}

// StandingsIn is Standings, narrowed to a segment if one is given.
func (b *Board) StandingsIn(period *Period, at *time.Time, periodsAgo *int, segment *string) (*Standings, error) {
	if err := valid.OptionalID("segment", segment); err != nil {
		return nil, err
	}
	standings, err := b.Standings(period, at, periodsAgo)
	if standings != nil && segment != nil {
		standings.Segment = *segment
	}
	return standings, err
}

// Keeps reports whether a stretch's standings have yet to expire.
func (b *Board) Keeps(stretch Stretch) bool { return b.Now.Before(b.ExpiryOf(stretch)) }

// Key tells these standings from the leaderboard's others.
func (s *Standings) Key() string {
	if s.Segment == "" {
		return s.Name
	}
	return s.Name + "\n" + s.Segment // ids hold no control characters
}

// ID names the leaderboard, the stretch and any segment.
func (s *Standings) ID() string { return cursor.Name(s.Board.ID, s.Key()) }

// StartsAt is the stretch's first instant; for all time, the leaderboard's.
func (s *Standings) StartsAt() *time.Time {
	if s.Period == AllTime {
		return s.Board.StartsAt
	}
	return &s.Start
}

// EndsAt is the first instant after the stretch; for all time, the leaderboard's end.
func (s *Standings) EndsAt() *time.Time {
	if s.Period == AllTime {
		return s.Board.EndsAt
	}
	return &s.End
}

// Span returns the first and the last instant that a score in these standings can have.
func (s *Standings) Span() (first, last time.Time) {
	return s.Board.clamp(s.Start), s.Board.clamp(s.End.Add(-time.Millisecond))
}

// NextChange returns when the current standings next change with no write at all:
// the next period begins, they become final, or the leaderboard expires.
func (s *Standings) NextChange() time.Time {
	if _, end := s.Board.dates(); s.End.Before(end) {
		return s.End
	}
	if !s.Board.IsFinal(s.Stretch) {
		return earliest(s.Board.FinalOf(s.Stretch), s.Board.Expiry())
	}
	return s.Board.Expiry()
}

// Entry is one row of standings.
type Entry struct {
	UserID      string
	Rank        int
	Position    int
	Score       float64
	Tiebreakers []float64
	ReachedAt   time.Time
	// Sequence orders entries with one sort key and one time.
	Sequence int64
	Details
	// Tier and NextTier are nil outside a league's period, and unless they were asked for.
	Tier, NextTier *string
	// RankYesterday is nil unless it was asked for.
	RankYesterday *int
	// Place is where the row sorts, for cursors.
	Place cursor.Place
}

// TiesWith reports whether two entries have equal sort keys, as lib/compareSortKeys.lua does.
func (e *Entry) TiesWith(other *Entry) bool {
	return e.Score == other.Score && slices.Equal(e.Tiebreakers, other.Tiebreakers)
}

// RankBelow returns the rank of an entry that has its position, given the entry just above it.
func (r TieRule) RankBelow(above, entry *Entry) int {
	switch {
	case r != FirstToReach && entry.TiesWith(above):
		return above.Rank
	case r == Dense:
		return above.Rank + 1
	}
	return entry.Position
}
