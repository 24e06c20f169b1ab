package live

import (
	"slices"
	"sync"

	"github.com/topmost/topmost/internal/sleep"
)

// turnRows is about how many rows one read takes, so that no write waits long for Redis.
const turnRows = 250

// queue keeps track of which of a feed's subscribers need an event, and in what order.
type queue struct {
	// wake rings when there may be work.
	wake sleep.Bell

	mu            sync.Mutex
	subscriptions map[*Subscription]struct{}
	// version counts the changes that concern everyone.
	version int
	// newcomers wait for their first event, and go ahead of all others.
	newcomers []*Subscription
	// waiting are ready for an event, in the order of their last ones. So a
	// subscriber's place in a round stays the same, and none waits for two rounds.
	waiting []*Subscription
	// anyDue means that some of those may be outdated, or have left.
	anyDue bool
	// changed are the groups that have changed since the last round began.
	changed map[Group]bool
}

func (q *queue) add(s *Subscription) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.subscriptions[s] = struct{}{}
}

func (q *queue) remove(s *Subscription) (remaining int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	delete(q.subscriptions, s)
	q.makeDueLocked(s) // so that the next round drops it
	return len(q.subscriptions)
}

// outdate makes everyone due for an event.
func (q *queue) outdate() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.version++
	q.anyDue = true
	q.wake.Ring()
}

// noteChanged has the next round serve those who show any of these groups.
func (q *queue) noteChanged(groups []Group) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.changed == nil {
		q.changed = map[Group]bool{}
	}
	for _, group := range groups {
		q.changed[group] = true
	}
	q.anyDue = true
	q.wake.Ring()
}

// outdateChangedLocked must run between turns, since a read can find a subscriber in another group than before.
func (q *queue) outdateChangedLocked() {
	if q.changed == nil {
		return
	}
	for s := range q.subscriptions {
		if slices.ContainsFunc(s.last.Groups, func(group Group) bool { return q.changed[group] }) {
			s.seen = outdated
		}
	}
	q.changed = nil
}

// makeDue makes one subscriber due for an event.
func (q *queue) makeDue(s *Subscription) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.makeDueLocked(s)
}

func (q *queue) makeDueLocked(s *Subscription) {
	s.seen, q.anyDue = outdated, true
	q.wake.Ring()
}

// enqueue notes that a subscriber is ready for an event.
func (q *queue) enqueue(s *Subscription) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !s.started {
		s.started = true
		q.newcomers = append(q.newcomers, s)
		q.wake.Ring()
		return
	}
	q.waiting = append(q.waiting, s)
	if s.seen != q.version {
		q.makeDueLocked(s)
	}
}

// mayHaveRound reports whether nextRound has anything to do.
func (q *queue) mayHaveRound() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.anyDue
}

// nextRound takes all who are ready and due for an event.
func (q *queue) nextRound() (round []*Subscription) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.anyDue = false
	q.outdateChangedLocked()
	q.waiting = slices.DeleteFunc(q.waiting, func(s *Subscription) bool {
		_, present := q.subscriptions[s]
		due := s.seen != q.version
		if present && due {
			round = append(round, s)
		}
		return due
	})
	return round
}

// nextTurn takes those who share the next read: newcomers, and then the front of a round.
func (q *queue) nextTurn(round []*Subscription) (turn, rest []*Subscription) {
	q.mu.Lock()
	defer q.mu.Unlock()
	rows := 0
	take := func(from []*Subscription) (left []*Subscription) {
		for len(from) > 0 && rows < turnRows {
			rows += from[0].rows
			turn = append(turn, from[0])
			from = from[1:]
		}
		return from
	}
	q.newcomers = take(q.newcomers)
	rest = take(round)
	return turn, rest
}

// begin notes that a read is starting, which will find every change so far.
func (q *queue) begin(turn []*Subscription) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, s := range turn {
		s.seen, s.inTurn = q.version, true
	}
}

// finish notes what a subscriber's new event shows.
func (q *queue) finish(s *Subscription, made Made) {
	q.mu.Lock()
	defer q.mu.Unlock()
	s.last, s.inTurn = made, false
}

// abandon notes that a subscriber's read has failed, so it is still due.
func (q *queue) abandon(s *Subscription) {
	q.mu.Lock()
	defer q.mu.Unlock()
	s.inTurn = false
	q.makeDueLocked(s)
}
