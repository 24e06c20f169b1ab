package live

import (
	"context"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/keys"
)

// Team names a team in Made.Shown, where a user goes by their bare id.
func Team(id string) string { return keys.TeamMessage(id) }

// sweepPause lets changed profiles gather, since a sweep looks at every row that is shown.
const sweepPause = 100 * time.Millisecond

// sweepProfiles outdates the subscriptions that show a profile which has changed, until ctx ends.
func (h *Hub) sweepProfiles(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-h.profilesChanged:
		}
		changed, feeds := h.takeChangedProfiles()
		for _, f := range feeds {
			f.outdateThoseShowing(changed)
		}
		time.Sleep(sweepPause)
	}
}

// takeChangedProfiles also returns the feeds that show profiles.
func (h *Hub) takeChangedProfiles() (changed map[string]bool, feeds []*feed) {
	h.mu.Lock()
	defer h.mu.Unlock()
	changed, h.changedProfiles = h.changedProfiles, map[string]bool{}
	if c := h.channels[h.profiles()]; c != nil {
		feeds = slices.Collect(c.allFeeds)
	}
	return changed, feeds
}

func (f *feed) outdateThoseShowing(changed map[string]bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for s := range f.subscriptions {
		// Whom a subscription will show is not known until its turn is done.
		if s.inTurn || slices.ContainsFunc(s.last.Shown, func(name string) bool { return changed[name] }) {
			f.makeDueLocked(s)
		}
	}
}
