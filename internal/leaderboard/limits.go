package leaderboard

import (
	"cmp"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

const maxPerMinute = 100_000

// Limits bound the scores that are sent without an operator. Their JSON form is a stored format.
type Limits struct {
	Min       *float64 `json:"min,omitempty"`
	Max       *float64 `json:"max,omitempty"`
	PerMinute *int     `json:"perMinute,omitempty"`
}

// validateLimits also rounds the bounds as scores are, and drops limits that limit nothing.
func (s *Settings) validateLimits() error {
	given := s.Limits
	if given == nil || *given == (Limits{}) {
		s.Limits = nil
		return nil
	}
	least, most := *cmp.Or(given.Min, new(float64(-MaxScore))), *cmp.Or(given.Max, new(float64(MaxScore)))
	if err := cmp.Or(checkNumber("limits.min", least), checkNumber("limits.max", most)); err != nil {
		return err
	}
	if least > most {
		return fault.BadInput("limits.max", "must not be less than min")
	}
	s.Limits = &Limits{Min: roundBound(given.Min), Max: roundBound(given.Max), PerMinute: given.PerMinute}
	return valid.Between("limits.perMinute", *cmp.Or(given.PerMinute, new(1)), 1, maxPerMinute)
}

func roundBound(bound *float64) *float64 {
	if bound == nil {
		return nil
	}
	return new(LowestFirst.Flip(Round(*bound))) // which is never a negative zero
}

// LimitsFor returns the limits that apply to a score.
func (s *Settings) LimitsFor(sub *Submission) Limits {
	if s.Limits == nil || sub.Operator != nil {
		return Limits{}
	}
	return *s.Limits
}

// CheckRange refuses a score that, once rounded, is out of bounds.
func (l Limits) CheckRange(score float64) error {
	switch {
	case l.Min != nil && Round(score) < *l.Min:
		return fault.BadInput("score", "must be at least %s on this leaderboard, not %s", FormatNumber(*l.Min), FormatNumber(Round(score)))
	case l.Max != nil && Round(score) > *l.Max:
		return fault.BadInput("score", "must be at most %s on this leaderboard, not %s", FormatNumber(*l.Max), FormatNumber(Round(score)))
	}
	return nil
}
