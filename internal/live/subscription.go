package live

import (
	"context"
	"time"

	"github.com/topmost/topmost/internal/redisconn"
)

// State is what a read found out about its topic as a whole.
type State struct {
	// GoodFor, if not zero, is how soon time alone outdates what was read.
	GoodFor time.Duration
	// Last means that the topic has ended.
	Last bool
}

// Turn tells a subscriber to send an event.
type Turn struct {
	// Err is set if reads keep failing, and the event can only say so. They are still tried again.
	Err error
	// Last means that no event follows this one.
	Last bool
}

// Subscription is one subscriber's place in a feed.
type Subscription struct {
	feed   *feed
	member any
	rows   int
	left   <-chan struct{}
	turns  chan Turn
	done   chan struct{}

	// Only the feed's goroutine uses these. Warned means that the subscriber has been
	// told that its reads are failing.
	failingSince time.Time
	warned       bool

	// The feed's mutex guards the rest.

	// seen is the feed's version at the subscriber's last read, or outdated.
	seen    int
	started bool
	// inTurn holds from the start of a read until its event is made.
	inTurn bool
	// shown are the users whose profiles the last event held.
	shown []string
}

// outdated is a version that no feed has.
const outdated = -1

// ForEvents returns the context for a subscription, whose reads neither use a cache nor hold up a request.
func ForEvents(ctx context.Context) context.Context { return redisconn.ForEvents(ctx) }

// Follow subscribes to a topic until ctx ends.
//
// Subscribers take turns. For each turn, read gets their members, and leaves in each
// what its next event needs. It is the read of the topic's first subscriber, so it
// must depend on nothing but the topic. Rows is how many a member adds to a read.
func Follow[Member any](
	ctx context.Context, h *Hub, topic Topic, member Member, rows int, read func(context.Context, []Member) (State, error),
) *Subscription {
	s := &Subscription{member: member, rows: max(1, rows), left: ctx.Done(), turns: make(chan Turn), done: make(chan struct{}, 1)}
	h.join(topic, s, func(ctx context.Context, turn []*Subscription) (State, error) {
		members := make([]Member, len(turn))
		for i, each := range turn {
			members[i] = each.member.(Member)
		}
		return read(ctx, members)
	})
	context.AfterFunc(ctx, func() { h.leave(s) })
	return s
}

// Await waits for the subscriber's next turn, which must end with Done. It returns
// false if the subscription has ended. A subscriber that is slow to send its event
// comes back here late, so it gets fewer events and holds up nobody else.
func (s *Subscription) Await() (Turn, bool) {
	s.feed.enqueue(s)
	select {
	case turn := <-s.turns:
		return turn, true
	case <-s.left:
		return Turn{}, false
	}
}

// Done ends a turn once its event is made, and before that is sent. The event shows
// the profiles of these users. If an outage spoiled it, another follows shortly.
func (s *Subscription) Done(shown []string, spoiled bool) {
	f := s.feed
	f.mu.Lock()
	s.shown, s.inTurn = shown, false
	f.mu.Unlock()
	if spoiled {
		time.AfterFunc(retryAfter, func() {
			f.mu.Lock()
			defer f.mu.Unlock()
			f.markDueLocked(s)
		})
	}
	s.done <- struct{}{}
}

// give hands the subscriber its turn, and waits until that is done.
func (s *Subscription) give(turn Turn) {
	select {
	case s.turns <- turn:
		<-s.done
	case <-s.left:
	}
}
