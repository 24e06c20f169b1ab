package cli

import (
	"errors"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
)

// guestFlags say whether visitors can have histories without signing in.
type guestFlags struct {
	GuestSecret string   `placeholder:"SECRET" help:"Signs guests' tokens, and so turns guests on; at least 32 bytes, the same on all servers."`
	GuestList   []string `default:"default" help:"History list that guests may use, which makes its items public. Repeatable."`
	MaxGuests   int      `default:"100000" help:"The most guests with anything stored. The one who has been idle longest makes room."`
}

func (f guestFlags) rules() (history.GuestRules, error) {
	if f.MaxGuests < 1 {
		return history.GuestRules{}, errors.New("--max-guests must be at least 1")
	}
	return history.GuestRules{Lists: f.GuestList, Most: f.MaxGuests}, valid.IDs("--guest-list", f.GuestList)
}
