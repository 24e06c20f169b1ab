// Package webhook announces final standings to the application, as the Standard Webhooks specification says.
package webhook

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/jobs"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/redisstore/boards"
)

const (
	// deliveryLease leaves five seconds for the store, beside the receiver's time. It is also the longest that a shutdown waits.
	deliveryLease = replyTimeout + 5*time.Second
	lookLease     = 15 * time.Second
	lookWidth     = 128
	deliveryWidth = 64
	// importPause is how often a delivery checks whether an import has finished.
	importPause = 2 * time.Second
)

// Config is what the announcer works with.
type Config struct {
	Sender  *Sender
	Store   *boards.Store
	Conn    *redisconn.Conn
	Keys    keys.Space
	Metrics *metrics.Webhook
	Log     *slog.Logger
}

type announcer struct {
	Config
	deliveries *jobs.Queue
	warnings   rate.Sometimes
}

// Register notes that the store has a webhook, so standings that become final from now on are owed
// an announcement, however soon this server stops. If the store refuses, Run tries again.
func Register(ctx context.Context, config Config) {
	_ = jobs.NewQueue(config.Conn, config.Keys.Finals()).Open(ctx)
}

// Run announces final standings until ctx ends, and then waits for the attempts in flight.
//
// One queue holds each leaderboard until its next standings are final. Its job puts those
// standings into the other queue, where they wait until they are delivered.
func Run(ctx context.Context, config Config) {
	a := &announcer{
		Config: config, deliveries: jobs.NewQueue(config.Conn, config.Keys.Announcements()), warnings: rate.Sometimes{Interval: time.Second},
	}
	ctx = redisconn.ForEvents(ctx) // so that no score waits in one queue with this work
	looker := jobs.Worker{Queue: jobs.NewQueue(config.Conn, config.Keys.Finals()), Do: a.look, Rebuild: a.rebuild, Lease: lookLease, Width: lookWidth}
	deliverer := jobs.Worker{
		Queue: a.deliveries, Do: a.deliver, Lease: deliveryLease, Width: deliveryWidth,
		Observe: func(backlog jobs.Backlog) { a.Metrics.Waiting(backlog.Count, backlog.Oldest) },
	}
	var workers sync.WaitGroup
	workers.Go(func() { looker.Run(ctx) })
	workers.Go(func() { deliverer.Run(ctx) })
	workers.Wait()
}

func (a *announcer) rebuild(ctx context.Context) error {
	err := a.Store.ScheduleFinals(ctx)
	if fault.IsPartial(err) {
		a.Log.Warn("the webhook cannot watch every leaderboard", "error", err)
		return nil
	}
	return err
}

// look queues a leaderboard's final standings, and returns when it will have more.
func (a *announcer) look(ctx context.Context, leaderboardID string) (again time.Time, _ error) {
	board, waiting, err := a.Store.Unannounced(ctx, leaderboardID)
	if fault.CodeOf(err) == fault.NotFound {
		return time.Time{}, nil
	}
	if err == nil {
		names := make([]string, len(waiting))
		for i, st := range waiting {
			names[i] = subjectOf(st).String()
		}
		err = a.deliveries.Add(ctx, names...)
	}
	if err != nil {
		return time.Time{}, a.warn("cannot look for final standings, and will try again", leaderboardID, err)
	}
	if next := board.NextFinal(); !next.Equal(leaderboard.Never) {
		return next, nil
	}
	return time.Time{}, nil
}

// deliver makes one attempt, with the results as they now are. Attempts go on for as long as the standings are kept,
// since winners would otherwise go unpaid.
func (a *announcer) deliver(ctx context.Context, job string) (again time.Time, _ error) {
	about := parseSubject(job)
	read, err := a.read(ctx, about)
	switch {
	case err != nil:
		return time.Time{}, a.warn("cannot read final standings, and will try again", about.leaderboardID, err)
	case read == nil:
		return time.Time{}, nil
	case read.Importing || read.Final == nil:
		return read.Standings.Board.Now.Add(importPause), nil
	case !read.Final.Unannounced:
		return time.Time{}, nil
	}

	body, err := encodeMessage(read)
	if err == nil {
		err = a.Sender.send(ctx, about.messageID(), body)
	}
	if err != nil {
		a.Metrics.Attempt("failed")
		return time.Time{}, a.warn("the webhook failed, and will be tried again", about.leaderboardID, err)
	}
	a.Metrics.Attempt("delivered")
	a.Log.Info("announced final standings", "leaderboardId", about.leaderboardID, "stretch", about.stretch, "webhookId", about.messageID())
	return time.Time{}, a.Store.NoteAnnounced(context.WithoutCancel(ctx), read.Standings)
}

// read returns nil if the standings are gone.
func (a *announcer) read(ctx context.Context, about subject) (*leaderboard.Reading, error) {
	found := a.Store.ReadByID(ctx, []string{about.leaderboardID}, func(_ int, board *leaderboard.Board) []*leaderboard.Reading {
		stretch, err := board.StretchNamed(about.stretch)
		st := &leaderboard.Standings{Board: board, Stretch: stretch}
		if err != nil || board.Generation != about.generation || !board.Keeps(stretch) || !st.GetsResults() {
			return nil
		}
		return []*leaderboard.Reading{readingFor(st)}
	})[0]
	if len(found.Readings) == 0 {
		return nil, found.Err
	}
	return found.Readings[0], found.Readings[0].Err
}

// warn logs at most once a second, and returns the error.
func (a *announcer) warn(what, leaderboardID string, err error) error {
	a.warnings.Do(func() { a.Log.Warn(what, "leaderboardId", leaderboardID, "error", err) })
	return err
}
