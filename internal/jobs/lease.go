package jobs

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/topmost/topmost/internal/haste"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
)

var (
	leaseScript   = redisconn.NewScript[leaseArgs, look](lua, "lua/lease.lua").WritesIf(func(l look) bool { return l.IsNew || len(l.Jobs) > 0 })
	releaseScript = redisconn.NewScript[releaseArgs, redisconn.Nothing](lua, "lua/release.lua")
)

// lane is which of a queue's two sorted sets holds a job.
type lane int

const (
	fresh lane = iota
	failed
)

// lanes has a number for each lane.
type lanes [2]int

type leaseArgs struct {
	Queue keys.Queue `json:"queue"`
	Room  lanes      `json:"room"`
	Lease int64      `json:"lease"`
}

// look is the reply of lease.lua. Its durations are in milliseconds.
type look struct {
	Jobs []leased
	// NextIn is nil unless a lane with room left has a job that is not due yet.
	NextIn *int64
	// IsNew says that the queue has never had a worker, as far as the store knows.
	IsNew     bool
	Count     int
	OldestAge int64
}

type leased struct {
	Name     string
	Failures int
	// Until is the job's score while the lease is this server's.
	Until int64
}

func (j leased) lane() lane {
	if j.Failures > 0 {
		return failed
	}
	return fresh
}

func millis(n int64) time.Duration { return time.Duration(n) * time.Millisecond }

// wait returns the time until the next look.
func (l look) wait() time.Duration {
	if l.NextIn == nil {
		return lookInterval
	}
	return millis(min(*l.NextIn, lookInterval.Milliseconds()))
}

// lease takes the jobs that are due, as far as each lane has room. It makes each due again at
// the end of its lease, which is all that another server needs if this one dies.
func (q *Queue) lease(ctx context.Context, room lanes, length time.Duration) (look, error) {
	// A lease is known by its end, so two leases that begin together must not end together.
	length += rand.N(time.Second)
	found, err := leaseScript.Run(ctx, q.conn, leaseArgs{Queue: q.keys, Room: room, Lease: length.Milliseconds()})
	if err != nil {
		return look{}, err // a reply that is half decoded must start no job
	}
	return found, nil
}

type releaseArgs struct {
	Queue keys.Queue `json:"queue"`
	Name  string     `json:"name"`
	Until int64      `json:"leasedUntil"`
	// With neither of these, the job is done.
	Again   *int64 `json:"again,omitempty"`
	RetryIn *int64 `json:"retryIn,omitempty"`
}

// release ends a lease, unless it has passed to another server or the job was hastened meanwhile.
func (q *Queue) release(ctx context.Context, job leased, again time.Time, failure error) error {
	args := releaseArgs{Queue: q.keys, Name: job.Name, Until: job.Until}
	switch {
	case failure != nil:
		asked, _ := errors.AsType[postponed](failure)
		args.RetryIn = new(haste.Apply(ctx, max(retryAfter(job.Failures+1), asked.pause)).Milliseconds())
	case !again.IsZero():
		args.Again = new(again.UnixMilli())
	}
	_, err := releaseScript.Run(ctx, q.conn, args)
	return err
}
