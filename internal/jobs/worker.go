package jobs

import (
	"context"
	"sync"
	"time"

	"github.com/topmost/topmost/internal/haste"
	"github.com/topmost/topmost/internal/sleep"
)

const (
	// lookInterval is how long a job that another server has added can go unseen.
	lookInterval = 2 * time.Second
	firstRetry   = time.Second
	slowestRetry = 5 * time.Minute
)

// Backlog is what a queue holds, running jobs included.
type Backlog struct {
	Count  int
	Oldest time.Duration
}

// Worker does the jobs of one queue.
type Worker struct {
	Queue *Queue
	// Do returns when the job is due again by the store's clock, or the zero time if it is done.
	// After an error it is repeated in 1, 2, 4… seconds, or later if that came from Postpone. Its context ends with its lease.
	Do func(ctx context.Context, name string) (again time.Time, _ error)
	// Lease is how long a job may run, and so how long a dead server's job waits.
	Lease time.Duration
	// Width is how many jobs run at once. Jobs that have failed have a lane of
	// their own, half as wide, and so hold up no others.
	Width int
	// Rebuild, if set, adds any jobs that the queue may lack: at the start, after an outage, and in a store that was emptied.
	Rebuild func(context.Context) error
	// Observe, if set, gets the backlog after each look at the queue.
	Observe func(Backlog)
}

// Run works until ctx ends, and then waits for the jobs that are running.
func (w Worker) Run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	w.Lease = haste.Apply(ctx, w.Lease)
	doubts := sleep.NewBell()
	if w.Rebuild != nil {
		running.Go(func() { w.rebuildOn(ctx, doubts) })
	}

	room := lanes{fresh: w.Width, failed: w.Width / 2}
	freed := make(chan lane, room[fresh]+room[failed])
	inDoubt := true // whether the queue may lack jobs
	for ctx.Err() == nil {
		look, err := w.Queue.lease(ctx, room, w.Lease)
		if err == nil && (inDoubt || look.IsNew) {
			doubts.Ring()
		}
		inDoubt = err != nil
		if err == nil && w.Observe != nil {
			w.Observe(Backlog{Count: look.Count, Oldest: millis(look.OldestAge)})
		}
		for _, job := range look.Jobs {
			room[job.lane()]--
			running.Go(func() {
				w.run(context.WithoutCancel(ctx), job)
				freed <- job.lane()
			})
		}

		select {
		case <-time.After(min(look.wait(), haste.Apply(ctx, lookInterval))):
		case <-w.Queue.added:
		case <-ctx.Done():
		case which := <-freed:
			room[which]++
		}
		for len(freed) > 0 {
			room[<-freed]++
		}
	}
}

func (w Worker) run(ctx context.Context, job leased) {
	limited, cancel := context.WithTimeout(ctx, w.Lease)
	defer cancel()
	again, err := w.Do(limited, job.Name)
	_ = w.Queue.release(ctx, job, again, err) // or its lease runs out, and it is repeated
}

// rebuildOn runs Rebuild after each doubt, until it has worked.
func (w Worker) rebuildOn(ctx context.Context, doubts sleep.Bell) {
	for {
		select {
		case <-doubts:
		case <-ctx.Done():
			return
		}
		if w.Rebuild(ctx) != nil && sleep.For(ctx, lookInterval) {
			doubts.Ring()
		}
	}
}

// Postpone marks a job's error, so that the job is not repeated before a pause has passed.
func Postpone(err error, pause time.Duration) error { return postponed{err, pause} }

type postponed struct {
	error
	pause time.Duration
}

// retryAfter returns the pause after a job's nth failure in a row.
func retryAfter(failures int) time.Duration {
	return min(firstRetry<<min(failures-1, 20), slowestRetry)
}
