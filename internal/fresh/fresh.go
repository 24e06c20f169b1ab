// Package fresh decides how long a cached profile, item or history list may be
// served. The rule needs no messages between servers, so no outage can break it:
// a value is good for MaxAge, unless this server has written since it was read.
package fresh

import (
	"context"
	"sync/atomic"
	"time"
)

// MaxAge leaves room for the request itself within the promised second.
const MaxAge = 500 * time.Millisecond

var started = time.Now()

// Horizon tracks the writes to one kind of data. The zero value is ready.
type Horizon struct {
	wrote atomic.Int64 // since started, on the monotonic clock
}

// Wrote outdates all that was read so far. Call it after a write, even one that failed.
func (h *Horizon) Wrote() {
	for now := int64(time.Since(started)); ; {
		if last := h.wrote.Load(); last >= now || h.wrote.CompareAndSwap(last, now) {
			return
		}
	}
}

// Cutoff returns the instant after which a read must have begun to be served.
func (h *Horizon) Cutoff(ctx context.Context) time.Time {
	now := time.Now()
	if IsUncached(ctx) {
		return now
	}
	return now.Add(-min(MaxAge, now.Sub(started)-time.Duration(h.wrote.Load())))
}

type uncachedKey struct{}

// Uncached returns a context whose reads all go to the store. Subscriptions
// need it, since no later event need follow to correct a stale one.
func Uncached(ctx context.Context) context.Context {
	return context.WithValue(ctx, uncachedKey{}, true)
}

// IsUncached reports whether ctx comes from Uncached.
func IsUncached(ctx context.Context) bool { return ctx.Value(uncachedKey{}) != nil }
