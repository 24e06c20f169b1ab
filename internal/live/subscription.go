package live

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/topmost/topmost/internal/redisconn"
)

// State is what a read found out about its topic as a whole.
type State struct {
	// GoodFor, if not zero, is how soon time alone outdates what was read.
	GoodFor time.Duration
	// Last means that the topic has ended. With an Err, the last event only says that.
	Last bool
	Err  error
}

// Turn is the occasion for a subscriber's event.
type Turn struct {
	// Err is set if reads keep failing, and the event can only say so. Unless it is the last, they are tried again.
	Err error
	// Last means that no event follows this one.
	Last bool
}

// Made is what a feed must know of an event.
type Made struct {
	// Shown are the users, and each Team, whose profiles it holds.
	Shown []string
	// Groups, in a topic of cohorts, are those that a score must change to outdate it.
	Groups []Group
	// Spoiled means that an outage left errors in it, so another should follow shortly.
	Spoiled bool
}

// Subscription is one subscriber's place in a feed.
type Subscription struct {
	feed   *feed
	member any
	rows   int
	ctx    context.Context
	// makeEvent is set while the subscriber waits for done.
	makeEvent func(Turn) Made
	done      chan error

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
	// last is what the last event showed.
	last Made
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
	s := &Subscription{member: member, rows: max(1, rows), ctx: ctx, done: make(chan error, 1)}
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

// Await waits for the subscriber's next turn, in which the feed calls makeEvent.
// It returns false if the subscription has ended, when makeEvent may still be running.
//
// The feed's goroutine makes the event, so that thousands of subscribers need no
// deep stack each. Sending it is the caller's job: one that is slow to do so comes
// back here late, and so gets fewer events and holds up nobody else.
func (s *Subscription) Await(makeEvent func(Turn) Made) bool {
	s.makeEvent = makeEvent
	s.feed.enqueue(s)
	select {
	case panicked := <-s.done:
		if panicked != nil {
			panic(panicked) // here it concerns only this subscription
		}
		return true
	case <-s.ctx.Done():
		return false
	}
}

// give makes the subscriber's event, and lets it go and send that.
func (s *Subscription) give(turn Turn) {
	if s.ctx.Err() != nil {
		return
	}
	var made Made
	s.done <- safely(func() error {
		made = s.makeEvent(turn)
		s.feed.finish(s, made)
		return nil
	})
	if made.Spoiled {
		time.AfterFunc(retryAfter, func() { s.feed.makeDue(s) })
	}
}

// safely turns a panic into an error, since a feed has no request around it to do so.
func safely(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
