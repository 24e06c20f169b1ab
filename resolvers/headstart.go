package resolvers

import (
	"context"
	"time"
)

// headStartPatience keeps a shard that hangs from costing a request its timeout twice.
const headStartPatience = 100 * time.Millisecond

// headStart loads the profiles of users whom a query names, such as its viewer, while
// their rows are being read. The join then finds them cached, and needs no trip of its own.
type headStart struct{ done chan struct{} }

// begin does nothing after the first time that it finds users: a query about many
// leaderboards nearly always names the same ones in each.
func (h *headStart) begin(ctx context.Context, c *Config, readings []*reading) {
	if h.done != nil {
		return
	}
	var ids []string
	for _, r := range readings {
		ids = append(ids, r.usersNamed()...)
	}
	if len(ids) == 0 {
		return
	}
	h.done = make(chan struct{})
	go func() {
		defer close(h.done)
		// These users may have no entry, so the application's endpoint is not asked yet.
		c.Profiles.Users(ctx, ids, false)
	}()
}

func (h *headStart) wait() {
	if h.done == nil {
		return
	}
	select {
	case <-h.done:
	case <-time.After(headStartPatience):
	}
}
