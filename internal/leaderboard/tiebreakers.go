package leaderboard

import (
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

// MaxTiebreakers is how many numbers may separate equal scores.
const MaxTiebreakers = 3

// Tiebreaker is one of those numbers. Its JSON form is a stored format.
type Tiebreaker struct {
	Name  string `json:"name"`
	Order Order  `json:"order"`
}

func (s *Settings) validateTiebreakers() error {
	if len(s.Tiebreakers) > MaxTiebreakers {
		return fault.BadInput("tiebreakers", "has %d elements; the most is %d", len(s.Tiebreakers), MaxTiebreakers)
	}
	for i, tiebreaker := range s.Tiebreakers {
		if err := valid.Label("tiebreakers", &tiebreaker.Name); err != nil {
			return err
		}
		if tiebreaker.Name == "" {
			return fault.BadInput("tiebreakers", "must each have a name")
		}
		if slices.ContainsFunc(s.Tiebreakers[:i], func(earlier Tiebreaker) bool { return earlier.Name == tiebreaker.Name }) {
			return fault.BadInput("tiebreakers", "names %.64q twice", tiebreaker.Name)
		}
		if err := oneOf("tiebreakers", tiebreaker.Order, HighestFirst, LowestFirst); err != nil {
			return err
		}
	}
	return nil
}

// CheckTiebreakers refuses values that are not one for each tiebreaker, in a score's range.
func (s *Settings) CheckTiebreakers(values []float64) error {
	if len(s.Tiebreakers) == 0 && len(values) > 0 {
		return fault.BadInput("tiebreakers", "leaderboard %q has none", s.ID)
	}
	if len(values) != len(s.Tiebreakers) {
		names := make([]string, len(s.Tiebreakers))
		for i, tiebreaker := range s.Tiebreakers {
			names[i] = tiebreaker.Name
		}
		return fault.BadInput("tiebreakers", "leaderboard %q needs one number for each of %.64q, and got %d", s.ID, names, len(values))
	}
	for _, value := range values {
		if err := checkNumber("tiebreakers", value); err != nil {
			return err
		}
	}
	return nil
}

// StoredTiebreakers rounds checked values, and flips each as Order.Flip does. It returns nil for none.
func (s *Settings) StoredTiebreakers(values []float64) (stored []float64) {
	for i, tiebreaker := range s.Tiebreakers {
		stored = append(stored, tiebreaker.Order.Flip(Round(values[i])))
	}
	return stored
}
