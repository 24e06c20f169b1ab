package live

import (
	"context"
	"time"
)

const (
	// pace is the least time between two events of one subscription. Changes
	// within it arrive as one.
	pace = 200 * time.Millisecond
	// retryAfter is the wait after a failed read, and the longest that the first
	// event waits for pub/sub.
	retryAfter = 500 * time.Millisecond
)

// State is what a subscription sends next.
type State[T any] struct {
	Value T
	// GoodFor, if not zero, is how soon time alone outdates Value.
	GoodFor time.Duration
	// Last ends the subscription after Value.
	Last bool
}

type repeatKey struct{}

// WithRepeat returns a context for Follow, and a function that makes it send
// another event shortly even if nothing changes.
func WithRepeat(ctx context.Context) (context.Context, func()) {
	repeat := make(chan struct{}, 1)
	return context.WithValue(ctx, repeatKey{}, repeat), func() { signal(repeat) }
}

// Follow sends what read returns after each signal on wake, until ctx ends. A
// receiver that falls behind gets fewer events, and holds up nobody else.
func Follow[T any](ctx context.Context, wake <-chan struct{}, read func() (State[T], error)) <-chan T {
	events := make(chan T)
	repeat, _ := ctx.Value(repeatKey{}).(chan struct{})
	go func() {
		defer close(events)
		timer := time.NewTimer(retryAfter)
		for {
			select {
			case <-ctx.Done():
				return
			case <-repeat:
				timer.Reset(retryAfter)
				continue
			case <-wake:
			case <-timer.C:
			}
			state, err := read()
			if err != nil {
				timer.Reset(retryAfter)
				continue
			}
			if timer.Stop(); state.GoodFor > 0 {
				timer.Reset(state.GoodFor)
			}
			select {
			case events <- state.Value:
			case <-ctx.Done():
				return
			}
			if state.Last {
				return
			}
			select {
			case <-time.After(pace):
			case <-ctx.Done():
			}
		}
	}()
	return events
}
