package leaderboard

import (
	"time"

	"github.com/topmost/topmost/internal/fault"
)

// CheckUpdate validates next as a replacement for the board's settings.
func (b *Board) CheckUpdate(next *Settings) error {
	startBefore, _ := b.dates()
	start, _ := next.dates()
	wait := b.FinalAfterSeconds
	switch {
	case !start.Equal(startBefore) && b.Status() != Upcoming:
		return fault.BadInput("startsAt", "can change only while the leaderboard is UPCOMING, and it is %s", b.Status())
	case wait != nil && (next.FinalAfterSeconds == nil || *next.FinalAfterSeconds != *wait):
		return fault.New(fault.Conflict, "finalAfterSeconds", "can be set only once, and is %d", *wait)
	case b.movesEnd(next) && !b.Now.Before(b.lastFinal()):
		return fault.New(fault.Conflict, "endsAt", "cannot change, as the leaderboard's last standings are final")
	case next.Visibility == "" && b.Visibility == Restricted: // some clients send null for each field that is not set
		return fault.BadInput("visibility", "cannot be reset while it is RESTRICTED: leave it out, or name SIGNED_IN to let every user in")
	}
	if err := next.Validate(); err != nil {
		return err
	}
	if b.movesEnd(next) && !b.Now.Before(next.lastFinal()) {
		return fault.BadInput("endsAt", "is finalAfterSeconds or more ago, so standings would be final at once")
	}
	return nil
}

// UpdateHoldsUntil returns when CheckUpdate may first refuse settings that it has passed.
func (b *Board) UpdateHoldsUntil(next *Settings) time.Time {
	until := b.Expiry()
	if b.Status() == Upcoming {
		until = *b.StartsAt
	}
	if b.movesEnd(next) {
		until = earliest(until, earliest(b.lastFinal(), next.lastFinal()))
	}
	return until
}

func (b *Board) movesEnd(next *Settings) bool {
	_, before := b.dates()
	_, after := next.dates()
	return !before.Equal(after)
}
