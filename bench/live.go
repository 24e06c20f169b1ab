package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/errgroup"
)

const (
	subscribers     = 2000
	writesPerSecond = 500
	liveSeconds     = 5
	// lastUser takes first place with the last write.
	lastUser = "last"

	subscription = `subscription { standings(leaderboardId: "bench") { top(first: 10) ` + row + ` } }`
)

// reportLive measures subscribers of one top 10 while its users keep scoring.
// The server is a new process, so its peak memory is this workload's own.
func reportLive(l *lab, seeded *target) error {
	t, err := l.serve("topmost", seeded.redis, seeded.entries)
	if err != nil {
		return err
	}
	idle, err := t.settledGoroutines(l)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(l.ctx, time.Minute)
	defer cancel()
	var readers errgroup.Group
	for range subscribers {
		conn, err := t.subscribe(ctx)
		if err != nil {
			return err
		}
		// Closing later keeps the cost of leaving out of the slowest reader's time.
		context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
		readers.Go(func() error { return readUntil(ctx, conn, `"id":"`+lastUser+`"`) })
	}
	rate, err := t.keepScoring()
	if err != nil {
		return err
	}
	lastWrite := time.Now()
	if _, err := t.post(submitQuery, object{"user": lastUser, "score": 1e15}); err != nil {
		return err
	}
	if err := readers.Wait(); err != nil {
		return err
	}
	lag := time.Since(lastWrite)
	cancel()
	after, err := t.settledGoroutines(l)
	peak, peakErr := t.peakMegabytes()
	fmt.Printf("live: %d subscribers under %.0f writes a second all saw the last state after %d ms; the server peaked at %.0f MB; goroutines: %.0f before, %.0f after\n",
		subscribers, rate, lag.Milliseconds(), peak, idle, after)
	return cmp.Or(err, peakErr, t.checkNoErrors())
}

// settledGoroutines counts the server's goroutines once idle connections have gone.
func (t *target) settledGoroutines(l *lab) (count float64, err error) {
	client.CloseIdleConnections()
	waitErr := l.await("goroutines to settle", func() bool {
		previous := count
		time.Sleep(time.Second)
		count, err = t.goroutines()
		return err != nil || count == previous
	})
	return count, cmp.Or(err, waitErr)
}

// subscribe returns a connection that has received its first event.
func (t *target) subscribe(ctx context.Context) (*websocket.Conn, error) {
	options := &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}}
	conn, _, err := websocket.Dial(ctx, t.url+"/graphql", options) //nolint:bodyclose // Dial owns the body
	if err != nil {
		return nil, err
	}
	return conn, cmp.Or(
		wsjson.Write(ctx, conn, object{"type": "connection_init", "payload": object{"Authorization": "Bearer " + apiKey}}),
		wsjson.Write(ctx, conn, object{"type": "subscribe", "id": "1", "payload": object{"query": subscription}}),
		readUntil(ctx, conn, `"rank":10,`))
}

func readUntil(ctx context.Context, conn *websocket.Conn, wanted string) error {
	for {
		_, message, err := conn.Read(ctx)
		if err == nil && bytes.Contains(message, []byte(`"type":"ping"`)) {
			err = wsjson.Write(ctx, conn, object{"type": "pong"})
		}
		if err != nil || bytes.Contains(message, []byte(wanted)) {
			return err
		}
	}
}

// keepScoring makes twenty users overtake each other at the top, and returns the rate it reached.
func (t *target) keepScoring() (float64, error) {
	const count = writesPerSecond * liveSeconds
	var writes errgroup.Group
	writes.SetLimit(200)
	start := time.Now()
	for i := range count {
		time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / writesPerSecond)))
		writes.Go(func() error {
			_, err := t.post(submitQuery, object{"user": userID(i % 20), "score": 1e7 + i})
			return err
		})
	}
	err := writes.Wait()
	return count / time.Since(start).Seconds(), err
}
