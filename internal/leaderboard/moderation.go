package leaderboard

import (
	"cmp"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
)

// Sanction is what is recorded of a ban or a hiding. Its JSON form is a stored format.
type Sanction struct {
	Reason *string `json:"reason,omitempty"`
	// By is the name of a key.
	By *string    `json:"by,omitempty"`
	At *time.Time `json:"at,omitempty"`
}

// Validate checks each field.
func (s Sanction) Validate() error {
	return cmp.Or(valid.Label("reason", s.Reason), valid.OptionalID("by", s.By), valid.Instant("at", s.At))
}

// Ruling imposes a ban or a hiding, or lifts one.
type Ruling struct {
	LeaderboardID, UserID string
	Imposed               bool
	// Sanction takes the place of an earlier one only if it has a reason. With By and no At, it is dated by the store.
	Sanction Sanction
}

// Validate checks all but the leaderboard's id.
func (r Ruling) Validate() error { return cmp.Or(valid.ID("userId", r.UserID), r.Sanction.Validate()) }

// Restriction is a user who is banned, hidden or both.
type Restriction struct {
	UserID      string
	Ban, Hiding *Sanction
}

// Pick names standings by the API's arguments, each of which may be absent.
type Pick struct {
	Period *Period
	At     *time.Time
}

// FirstRemoved returns the name of the picked standings, or "" if there are none. A window
// that has expired counts, since a removal goes on to the later ones, which may hold its day's scores.
func (p Pick) FirstRemoved(b *Board) (string, error) {
	st, err := b.Standings(p.Period, p.At, nil)
	if st != nil {
		return st.Name, nil
	}
	if err != nil || p.At == nil || b.PeriodOrFirst(p.Period) != Rolling {
		return "", err
	}
	if window := b.StretchAt(Rolling, *p.At, 0); !b.IsWindowToCome(window) {
		return window.Name, nil
	}
	return "", nil
}

// Correction sets a user's entry in one standings. What is nil stays as it is.
type Correction struct {
	LeaderboardID, UserID string
	Pick
	Score       float64
	Tiebreakers []float64
	// Details holds only segments.
	Details
	ReachedAt *time.Time
}

// Corrected is what a correction did.
type Corrected struct {
	Board *Board
	// Stretch names the standings, also after a failure if they had been picked.
	Stretch string
	// Entry is nil if the user is hidden.
	Entry         *Entry
	PreviousScore *float64
}

// Validate checks all that does not depend on the leaderboard.
func (c *Correction) Validate() error {
	if err := cmp.Or(valid.ID("userId", c.UserID), CheckScore(c.Score)); err != nil {
		return err
	}
	return c.Details.Validate()
}

// Place returns the standings that a correction is for, if it is allowed there.
func (c *Correction) Place(b *Board) (*Standings, error) {
	if b.HasWindows() && b.PeriodOrFirst(c.Period) == Rolling {
		return nil, fault.BadInput("period", "ROLLING cannot be corrected, since the next window would undo it: send a dated score, or remove the entry")
	}
	st, err := b.Standings(c.Period, c.At, nil)
	if err == nil && c.Tiebreakers != nil {
		err = b.CheckTiebreakers(c.Tiebreakers)
	}
	if err := cmp.Or(err, b.CheckOneTeam(c.Segments)); err != nil {
		return nil, err
	}
	if st == nil {
		return nil, fault.New(fault.NotFound, "at", "leaderboard %q has no standings for that time: they have expired, or lie outside its dates", b.ID)
	}
	first, last := st.Span()
	switch {
	case b.Now.Before(first):
		return nil, fault.New(fault.LeaderboardClosed, "at", "those standings do not begin until %s", first.Format(time.RFC3339Nano))
	case b.IsFinal(st.Stretch):
		return nil, ErrFinal
	case c.ReachedAt != nil && (c.ReachedAt.Before(first) || c.ReachedAt.After(earliest(last, b.Now))):
		return nil, fault.BadInput("reachedAt", "must be inside the standings and not in the future: from %s to %s",
			first.Format(time.RFC3339Nano), earliest(last, b.Now).Format(time.RFC3339Nano))
	}
	return st, nil
}
