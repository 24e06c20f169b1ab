package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// scorerCommand is the argument with which the benchmark starts itself as the scorer.
	scorerCommand = "scorer"

	scoresPerSecond = 50
	// scoresInFlight bounds the connections that a slow server is made to hold.
	scoresInFlight = 64
	// lastScoreTries lets the run end in a known state even if the server fails a score.
	lastScoreTries = 5

	setQuery = `mutation($user: ID, $score: Float!) { submitScore(input: {leaderboardId: "bench", userId: $user, score: $score, operator: SET}) { entry { rank score } } }`
)

// scorePlan deals the scores from First to Last out to Users, so that every score takes first place.
type scorePlan struct {
	URL         string
	Users       []string
	First, Last int
}

type scoreReport struct {
	// Millis has the time of each score, failed or not.
	Millis          []float64
	Failed          int
	Start, LastSent time.Time
}

// runScorer carries out a plan in a process of its own. Here, a reply would wait
// behind thousands of subscribers' goroutines, and seem slow.
func runScorer(ctx context.Context, plan scorePlan) (report scoreReport, err error) {
	self, err := os.Executable()
	if err != nil {
		return report, err
	}
	input, _ := json.Marshal(plan) // It holds only text and numbers.
	process := exec.CommandContext(ctx, self, scorerCommand)
	process.Stdin, process.Stderr = bytes.NewReader(input), os.Stderr
	output, err := process.Output()
	if err != nil {
		return report, fmt.Errorf("the scorer failed: %w", err)
	}
	err = json.Unmarshal(output, &report)
	return report, err
}

// scorerMain is the other end of runScorer.
func scorerMain(ctx context.Context) error {
	var s scorer
	if err := json.NewDecoder(os.Stdin).Decode(&s.plan); err != nil {
		return err
	}
	s.server = &target{ctx: ctx, program: "topmost", url: s.plan.URL}
	s.run()
	return json.NewEncoder(os.Stdout).Encode(s.report)
}

type scorer struct {
	plan   scorePlan
	server *target
	mu     sync.Mutex
	report scoreReport
}

// run sends each score when it is due, without waiting for earlier ones. Only the
// last one waits, so that the state it makes is the last state.
func (s *scorer) run() {
	var sending errgroup.Group
	sending.SetLimit(scoresInFlight)
	s.report.Start = time.Now()
	due := s.report.Start
	for score := s.plan.First; score < s.plan.Last; score++ {
		// A score that waits for a free connection is timed from when it was due, so that a slow server cannot hide the wait.
		since := due
		sending.Go(func() error {
			s.send(score, since)
			return nil
		})
		due = due.Add(time.Second / scoresPerSecond)
		time.Sleep(time.Until(due))
	}
	_ = sending.Wait()

	s.report.LastSent = time.Now()
	for range lastScoreTries {
		applied := s.send(s.plan.Last, time.Now())
		if applied {
			return
		}
	}
}

func (s *scorer) send(score int, since time.Time) (applied bool) {
	_, err := s.server.post(setQuery, object{"user": s.plan.Users[score%len(s.plan.Users)], "score": score})
	took := time.Since(since)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.report.Millis = append(s.report.Millis, milliseconds(took))
	if err != nil {
		s.report.Failed++
		if s.report.Failed == 1 {
			log.Printf("the run's first failed score: %v", err)
		}
	}
	return err == nil
}
