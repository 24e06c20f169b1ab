package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"slices"
	"syscall"
	"time"
)

const (
	// leaders replace one another in first place. They are twice the top 10, so each score
	// brings in a new row, and they lead from the start, so no subscriber's rank moves.
	leaders = 20
	// spareFiles is what the server needs beside subscribers: the scorer's connections, and its own to Redis.
	spareFiles = scoresInFlight + 136
)

// crowd is a leaderboard that subscribers watch while its leaders keep scoring.
type crowd struct {
	*target
	// userAt has the user at each rank, as seeded.
	userAt []int
	// best is the highest score so far.
	best int
}

type crowdRun struct {
	scores scoreReport
	// lag is the milliseconds from sending the last score until every subscriber had seen it.
	lag             float64
	missed          int
	eventsPerSecond float64
}

// reportCrowds prints a row for each size of crowd.
func reportCrowds(l *lab, sizes []int) error {
	defer l.stopAll()
	sizes, err := withinFileLimit(sizes)
	if err != nil {
		return err
	}
	seeded, err := l.withBoard("topmost", max(*entries, leaders+slices.Max(sizes)))
	if err != nil {
		return err
	}
	c := &crowd{target: seeded, userAt: seeded.usersByRank(), best: seeded.scoreAt(1)}
	fmt.Println("| Subscribers | Failed scores | Score, median ms | p99 ms | Last state, median ms | Slowest run, ms | Never saw it | Events /s | Peak MB | Goroutines before, after |")
	fmt.Println("| ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: | ---: |")
	for _, size := range sizes {
		// The server is a new process, so that its peak memory is this crowd's own.
		l.stop(c.pid)
		c.target, err = l.serve("topmost", seeded.redis, seeded.entries)
		if err != nil {
			return err
		}
		if err := c.report(l, size); err != nil {
			return err
		}
	}
	fmt.Println()
	return nil
}

// withinFileLimit shrinks a crowd that a process could not hold. Go raises the
// soft limit on open files to the hard one by itself, here and in the server.
func withinFileLimit(sizes []int) ([]int, error) {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit); err != nil {
		return nil, err
	}
	sizes = slices.Clone(sizes)
	for i, size := range sizes {
		if uint64(size+spareFiles) > limit.Max {
			sizes[i] = max(1, int(limit.Max)-spareFiles)
			log.Printf("a crowd of %d needs ulimit -Hn of %d, and it is %d: measuring %d instead", size, size+spareFiles, limit.Max, sizes[i])
		}
	}
	return sizes, nil
}

func (c *crowd) report(l *lab, size int) error {
	before, err := c.settledGoroutines(l)
	if err != nil {
		return err
	}
	var (
		crowdRuns      []crowdRun
		times          []float64
		failed, missed int
		after          float64
	)
	for range *runs {
		r, err := c.run(size)
		if err != nil {
			return err
		}
		crowdRuns = append(crowdRuns, r)
		times = append(times, r.scores.Millis...)
		failed += r.scores.Failed
		missed += r.missed
		after, err = c.settledGoroutines(l)
		if err != nil {
			return err
		}
	}
	peak, err := c.peakMegabytes()
	if err != nil {
		return err
	}
	lags := column(crowdRuns, func(r crowdRun) float64 { return r.lag })
	events := column(crowdRuns, func(r crowdRun) float64 { return r.eventsPerSecond })
	fmt.Printf("| %d | %d of %d | %.1f | %.1f | %.0f | %.0f | %d | %.0f | %.0f | %.0f, %.0f |\n",
		size, failed, len(times), median(times), percentile(times, 99), median(lags), slices.Max(lags), missed, median(events), peak, before, after)
	return nil
}

func (c *crowd) run(size int) (r crowdRun, err error) {
	ctx, leave := context.WithCancel(c.ctx)
	defer leave()
	plan := c.nextPlan()
	audience, err := c.gather(ctx, c.viewers(size), plan.Last)
	if err != nil {
		return r, err
	}
	r.scores, err = runScorer(ctx, plan)
	if err != nil {
		return r, err
	}
	slowest, missed, err := audience.awaitLastState()
	r.lag, r.missed = milliseconds(slowest.Sub(r.scores.LastSent)), missed
	r.eventsPerSecond = float64(audience.events.Load()) / slowest.Sub(r.scores.Start).Seconds()
	return r, err
}

func (c *crowd) nextPlan() scorePlan {
	count := max(1, int(crowdTime.Seconds()*scoresPerSecond))
	plan := scorePlan{URL: c.url, First: c.best + 1, Last: c.best + count}
	for _, user := range c.userAt[1 : 1+leaders] {
		plan.Users = append(plan.Users, userID(user))
	}
	c.best = plan.Last
	return plan
}

// viewers returns users spread evenly over the ranks below the leaders.
func (c *crowd) viewers(count int) []int {
	below := c.userAt[1+leaders:]
	users := make([]int, count)
	for i := range users {
		users[i] = below[i*len(below)/count]
	}
	return users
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
