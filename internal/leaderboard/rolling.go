package leaderboard

import (
	"slices"
	"strings"
	"time"
)

// Each day has a window: a stretch like any other, which ends with that day. A score is written to all the windows
// that hold it, those of days to come included. Nothing is ever subtracted, so every operator, tie rule and late
// score is exact, and no job runs at midnight. The price is rollingDays times the work and the memory.

const maxRollingDays = 31

// HasWindows reports whether ROLLING is among the periods.
func (s *Settings) HasWindows() bool { return slices.Contains(s.Periods, Rolling) }

// PeriodsButRolling returns the periods whose standings can become final, and can be set from a total.
func (s *Settings) PeriodsButRolling() []Period {
	return slices.DeleteFunc(slices.Clone(s.Periods), func(p Period) bool { return p == Rolling })
}

func (s *Settings) validateRolling() error {
	return s.validateLength(Rolling, "rollingDays", s.RollingDays, maxRollingDays)
}

// WindowsHolding returns the window of a time's day, and then the later ones that hold that day. There are none without ROLLING.
func (s *Settings) WindowsHolding(t time.Time) []Stretch {
	if !s.HasWindows() {
		return nil
	}
	date := s.dateOf(t)
	windows := make([]Stretch, *s.RollingDays)
	for i := range windows {
		windows[i] = s.stretchFrom(Rolling, date.AddDate(0, 0, i))
	}
	return windows
}

// NamesWindow reports whether a stretch's name is a window's. Such names sort by date.
func NamesWindow(name string) bool { return strings.HasPrefix(name, string(Rolling)+":") }

// IsWindowToCome reports whether a stretch is a window that has not been the current one yet. Scores
// reach it, also past endsAt in case the leaderboard is extended, but nobody can read it.
func (b *Board) IsWindowToCome(stretch Stretch) bool {
	return stretch.Period == Rolling && stretch.CurrentFrom.After(b.clamp(b.Now))
}
