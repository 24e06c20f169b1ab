package live_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/live"
)

// These tests run on synctest's clock, where waiting is exact and takes no time.

// reads returns a read function that gives these states in order. The zero state fails.
func reads(states ...live.State[int]) func() (live.State[int], error) {
	return func() (state live.State[int], err error) {
		if state, states = states[0], states[1:]; state.Value == 0 {
			err = errors.New("the store is down")
		}
		return state, err
	}
}

func woken() chan struct{} {
	wake := make(chan struct{}, 1)
	wake <- struct{}{}
	return wake
}

func requireEvent(t *testing.T, events <-chan int, want int, after time.Duration) {
	t.Helper()
	start := time.Now()
	require.Equal(t, want, <-events)
	require.Equal(t, after, time.Since(start))
}

func requireQuiet(t *testing.T, events <-chan int) {
	t.Helper()
	select {
	case event, open := <-events:
		t.Fatal("unexpected event", event, open)
	case <-time.After(1000 * time.Hour):
	}
}

func TestTimeAloneBringsTheNextPeriodAndThenTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		events := live.Follow(t.Context(), woken(), reads(
			live.State[int]{Value: 1, GoodFor: 5 * time.Hour}, live.State[int]{Value: 2, GoodFor: 24 * time.Hour}, live.State[int]{Value: 3, Last: true}))
		requireEvent(t, events, 1, 0)
		requireEvent(t, events, 2, 5*time.Hour)
		requireEvent(t, events, 3, 24*time.Hour)
		_, open := <-events
		require.False(t, open)
	})
}

func TestChangesWithinThePaceArriveAsOneEvent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var value atomic.Int64
		wake := woken()
		events := live.Follow(t.Context(), wake, func() (live.State[int], error) { return live.State[int]{Value: int(value.Load())}, nil })
		requireEvent(t, events, 0, 0)
		wake <- struct{}{}
		for range 150 {
			time.Sleep(time.Millisecond)
			value.Add(1)
		}
		requireEvent(t, events, 150, 50*time.Millisecond)
		requireQuiet(t, events)
	})
}

func TestAFailedReadIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		events := live.Follow(t.Context(), woken(), reads(live.State[int]{}, live.State[int]{Last: true}, live.State[int]{Value: 1}))
		requireEvent(t, events, 1, time.Second)
		requireQuiet(t, events)
	})
}

func TestTheFirstEventDoesNotWaitLongForPubSub(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		requireEvent(t, live.Follow(t.Context(), nil, reads(live.State[int]{Value: 1})), 1, 500*time.Millisecond)
	})
}

func TestASpoiledEventIsSentAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, repeat := live.WithRepeat(t.Context())
		events := live.Follow(ctx, woken(), reads(live.State[int]{Value: 1, GoodFor: time.Hour}, live.State[int]{Value: 2}))
		requireEvent(t, events, 1, 0)
		repeat()
		requireEvent(t, events, 2, 700*time.Millisecond)
		requireQuiet(t, events)
	})
}

func TestFollowEndsThoughNobodyReceives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		events := live.Follow(ctx, woken(), reads(live.State[int]{Value: 1}))
		synctest.Wait()
		cancel()
		synctest.Wait()
		_, open := <-events
		require.False(t, open)
	})
}
