package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/sync/errgroup"
)

const (
	subscribers     = 2000
	writesPerSecond = 500
	liveSeconds     = 5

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
	rates, lags := make([]float64, *runs), make([]float64, *runs)
	var after float64
	for round := range *runs {
		if rates[round], lags[round], err = t.watch(l.ctx, round); err != nil {
			return err
		}
		if after, err = t.settledGoroutines(l); err != nil {
			return err
		}
	}
	peak, err := t.peakMegabytes()
	fmt.Printf("live: %d subscribers under %.0f writes a second all saw the last state after %.0f ms (%.0f ms in the slowest run); "+
		"the server peaked at %.0f MB; goroutines: %.0f before, %.0f after\n",
		subscribers, median(rates), median(lags), slices.Max(lags), peak, idle, after)
	return cmp.Or(err, t.checkNoErrors())
}

// watch is one run. It returns the rate of writes, and the milliseconds from the
// last of them until every subscriber had seen it.
func (t *target) watch(ctx context.Context, round int) (rate, lag float64, err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	winner := fmt.Sprint("last", round) // takes first place with the last write
	var readers errgroup.Group
	for range subscribers {
		conn, err := t.subscribe(ctx)
		if err != nil {
			return 0, 0, err
		}
		// Closing later keeps the cost of leaving out of the slowest reader's time.
		context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
		readers.Go(func() error { return readUntil(ctx, conn, `"id":"`+winner+`"`) })
	}
	if rate, err = t.keepScoring(); err != nil {
		return 0, 0, err
	}
	lastWrite := time.Now()
	if _, err := t.post(submitQuery, object{"user": winner, "score": 1e15 + round}); err != nil {
		return 0, 0, err
	}
	err = readers.Wait()
	return rate, float64(time.Since(lastWrite).Milliseconds()), err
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
