package cli

import (
	"errors"
	"log/slog"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
)

// guestFlags say whether visitors can have histories without signing in.
type guestFlags struct {
	GuestSecret []string `placeholder:"SECRET" help:"Signs guests' tokens, and so turns guests on; at least 32 bytes, the same on all servers. Repeat it to rotate secrets; the first signs."`
	GuestList   []string `default:"default" help:"History list that guests may use, which makes its items public. Repeatable."`
	MaxGuests   int      `default:"100000" help:"The most guests with anything stored. The one who has been idle longest makes room."`
}

func (f guestFlags) rules() (history.GuestRules, error) {
	if f.MaxGuests < 1 {
		return history.GuestRules{}, errors.New("--max-guests must be at least 1")
	}
	return history.GuestRules{Lists: f.GuestList, Most: f.MaxGuests}, valid.IDs("--guest-list", f.GuestList)
}

// worstGuestBytes is the most that one guest takes in one list, as in docs/operations.md.
const worstGuestBytes = 70_000

// warnIfCrowding warns if guests could take more than half of a store of this many bytes; 0 is no limit.
func (f guestFlags) warnIfCrowding(log *slog.Logger, storeBytes int64) {
	fitting := storeBytes / 2 / worstGuestBytes / int64(max(1, len(f.GuestList)))
	if storeBytes > 0 && int64(f.MaxGuests) > fitting {
		log.Warn("lower --max-guests, or a flood of guests can take more than half of Redis's maxmemory", "found", f.MaxGuests, "fitting", fitting)
	}
}
