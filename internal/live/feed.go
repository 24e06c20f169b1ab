package live

import (
	"context"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/sleep"
)

const (
	// pace is the least time between the starts of two rounds. Changes within it arrive as one.
	pace = 200 * time.Millisecond
	// retryAfter is the wait after a failed read, and the longest that the first
	// event waits for pub/sub.
	retryAfter = 500 * time.Millisecond
	// warnAfter is how long reads must have failed before subscribers are told.
	warnAfter = time.Second
)

type reader func(context.Context, []*Subscription) (State, error)

// feed serves all subscribers of one topic, from one goroutine. After a change it
// goes round those who are ready, in turns. Each turn has a read of its own, so a
// long round makes events rarer, but not staler.
type feed struct {
	queue
	topic  Topic
	read   reader
	budget *budget
	stop   context.CancelFunc

	// Only run uses the rest.

	// round is who is still to be served in the current one.
	round       []*Subscription
	nextRoundAt time.Time
	// expiresAt, if not zero, is when time alone outdates what was read.
	expiresAt time.Time
}

func newFeed(topic Topic, read reader, b *budget) *feed {
	return &feed{
		queue: queue{wake: sleep.NewBell(), subscriptions: map[*Subscription]struct{}{}},
		topic: topic, read: read, budget: b,
	}
}

func (f *feed) run(ctx context.Context) {
	f.awaitPubSub(ctx)
	for ctx.Err() == nil {
		now := time.Now()
		if !f.expiresAt.IsZero() && !now.Before(f.expiresAt) {
			f.expiresAt = time.Time{}
			f.outdate()
		}
		if len(f.round) == 0 && !now.Before(f.nextRoundAt) && f.mayHaveRound() {
			f.round = f.nextRound()
			f.nextRoundAt = now.Add(pace)
		}
		var turn []*Subscription
		turn, f.round = f.nextTurn(f.round)
		if len(turn) > 0 {
			f.budget.spend(func() { f.serve(ctx, turn) })
		} else {
			f.sleep(ctx, f.nextDuty())
		}
	}
}

// awaitPubSub holds back the first read until changes can be heard. The hub then
// outdates the feed, which would otherwise send the first event twice.
func (f *feed) awaitPubSub(ctx context.Context) {
	giveUp := time.Now().Add(retryAfter)
	for !f.mayHaveRound() && time.Now().Before(giveUp) && ctx.Err() == nil {
		f.sleep(ctx, giveUp)
	}
}

// nextDuty returns when there is work even if nothing else happens, or the zero time.
func (f *feed) nextDuty() time.Time {
	if f.mayHaveRound() {
		return f.nextRoundAt
	}
	return f.expiresAt
}

// sleep returns when there may be work, and at the latest at a time that is not zero.
func (f *feed) sleep(ctx context.Context, until time.Time) {
	var alarm <-chan time.Time
	if !until.IsZero() {
		alarm = time.After(time.Until(until))
	}
	select {
	case <-f.wake:
	case <-alarm:
	case <-ctx.Done():
	}
}

// serve makes one read, and then its subscribers' events, one after another.
func (f *feed) serve(ctx context.Context, turn []*Subscription) {
	began := time.Now()
	f.begin(turn)
	reservation := f.budget.memory.ForTurn()
	defer reservation.Release()
	var state State
	err := safely(func() (err error) {
		state, err = f.read(quota.With(ctx, reservation), turn)
		return err
	})
	if fault.CodeOf(err) == fault.ReplyTooLarge {
		reservation.Release()
		f.split(ctx, turn, err)
		return
	}
	if err != nil {
		f.fail(turn, err, began)
		return
	}
	// An earlier deadline stays, as subscribers outside this turn may depend on it.
	expiry := time.Now().Add(state.GoodFor)
	if state.GoodFor > 0 && (f.expiresAt.IsZero() || expiry.Before(f.expiresAt)) {
		f.expiresAt = expiry
	}
	for _, s := range turn {
		s.failingSince, s.warned = time.Time{}, false
		s.give(Turn{Last: state.Last, Err: state.Err})
	}
}

// split serves a turn that reads too much in halves, and ends a subscription that does so alone.
func (f *feed) split(ctx context.Context, turn []*Subscription, tooLarge error) {
	if len(turn) == 1 {
		turn[0].give(Turn{Err: tooLarge, Last: true})
		return
	}
	f.serve(ctx, turn[:len(turn)/2])
	f.serve(ctx, turn[len(turn)/2:])
}

// fail has a turn tried again, and tells those of its subscribers whose reads have
// failed for long. An outage ends the round, whose other reads would each wait to fail too.
func (f *feed) fail(failed []*Subscription, err error, began time.Time) {
	if fault.CodeOf(err) == fault.Unavailable {
		failed = append(failed, f.round...)
		f.round = nil
	}
	f.nextRoundAt = time.Now().Add(retryAfter)
	for _, s := range failed {
		if s.failingSince.IsZero() {
			s.failingSince = began
		}
		f.abandon(s)
		if s.warned || time.Since(s.failingSince) < warnAfter {
			f.enqueue(s)
			continue
		}
		s.warned = true
		s.give(Turn{Err: err})
	}
}
