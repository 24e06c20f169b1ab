package main

import (
	"bytes"
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	crowdQuery = `subscription { standings(leaderboardId: "bench") { top(first: 10) ` + row + ` } }`
	// crowdAddresses keeps each address far below its limit of WebSockets, and of ports.
	crowdAddresses = 250
	// joiningAtOnce is well below the operations that the server runs at once.
	joiningAtOnce = 32
)

// audience is the subscribers of one run of the crowd.
type audience struct {
	size int
	// lastState is the text by which an event shows the last score in first place.
	lastState []byte
	events    atomic.Int64
	// arrivals gets one value from each subscriber: when it saw the last state, or the zero time if it was dropped.
	arrivals chan time.Time
	// wrong is an event that showed the last state without its subscriber's row.
	wrong atomic.Pointer[string]
}

// gather subscribes as each of the users, until ctx ends.
func (t *target) gather(ctx context.Context, users []int, lastScore int) (*audience, error) {
	a := &audience{
		size:      len(users),
		lastState: fmt.Appendf(nil, `"top":[{"rank":1,"score":%d,`, lastScore),
		arrivals:  make(chan time.Time, len(users)),
	}
	clients := clientsFrom(crowdAddresses)
	joining, failed := errgroup.WithContext(ctx)
	joining.SetLimit(joiningAtOnce)
	for i, user := range users {
		if failed.Err() != nil {
			break
		}
		joining.Go(func() error {
			next, err := t.subscribe(ctx, clients[i%len(clients)], userToken(user), crowdQuery)
			if err != nil {
				return fmt.Errorf("subscriber %d of %d: %w", i+1, len(users), err)
			}
			go a.watch(next, []byte(t.rowOf(user, true)+"]"))
			return nil
		})
	}
	return a, joining.Wait()
}

// watch reads on after the last state, so that pings are answered and nobody's leaving eases the load.
func (a *audience) watch(next stream, ownRow []byte) {
	arrived := false
	for {
		event, err := next()
		if err != nil {
			break
		}
		a.events.Add(1)
		// The server sends an event again if an outage spoiled it.
		if !bytes.Contains(event, a.lastState) || hasErrors(event) {
			continue
		}
		if !bytes.Contains(event, ownRow) {
			a.wrong.Store(new(fmt.Sprintf("%s\nshould end with\n%s", event, ownRow)))
		}
		if !arrived {
			arrived = true
			a.arrivals <- time.Now()
		}
	}
	if !arrived {
		a.arrivals <- time.Time{}
	}
}

// awaitLastState returns when the slowest subscriber saw the last state, and how many never did.
func (a *audience) awaitLastState() (slowest time.Time, missed int, err error) {
	deadline := time.After(patience)
	for waiting := a.size; waiting > 0; waiting-- {
		select {
		case arrival := <-a.arrivals:
			if arrival.IsZero() {
				missed++
			} else if arrival.After(slowest) {
				slowest = arrival
			}
		case <-deadline:
			return time.Now(), missed + waiting, a.checkRows()
		}
	}
	if missed == a.size {
		return slowest, missed, fmt.Errorf("all %d subscribers were dropped", a.size)
	}
	return slowest, missed, a.checkRows()
}

func (a *audience) checkRows() error {
	wrong := a.wrong.Load()
	if wrong != nil {
		return fmt.Errorf("a subscriber's last event\n%s", *wrong)
	}
	return nil
}
