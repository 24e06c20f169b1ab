package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	batchQuery     = `mutation($inputs: [SubmitScoreInput!]!) { submitScores(inputs: $inputs) { entry { rank score } } }`
	scoresPerBatch = 500
)

// driveBatches is one run of the batch workload, counted in scores. It does not use
// wrk, which would abandon the last batches: thousands of scores that cost Redis
// time without being counted.
func (t *target) driveBatches(connections int, length time.Duration, seed int) (figures, error) {
	timesOf := make([][]float64, connections)
	var senders errgroup.Group
	start := time.Now()
	for i := range connections {
		senders.Go(func() error {
			random := rand.New(rand.NewPCG(uint64(seed), uint64(i)))
			for time.Since(start) < length {
				took, err := t.sendBatch(random)
				if err != nil {
					return err
				}
				timesOf[i] = append(timesOf[i], milliseconds(took))
			}
			return nil
		})
	}
	if err := senders.Wait(); err != nil {
		return figures{}, err
	}
	times := slices.Concat(timesOf...)
	scores := float64(len(times) * scoresPerBatch)
	return figures{count: scores, rate: scores / time.Since(start).Seconds(), p99: percentile(times, 99)}, nil
}

// sendBatch writes and scans the JSON as text, to leave the processor to the server.
func (t *target) sendBatch(random *rand.Rand) (time.Duration, error) {
	body := fmt.Appendf(make([]byte, 0, 64*scoresPerBatch), `{"query":%q,"variables":{"inputs":[`, batchQuery)
	for range scoresPerBatch {
		body = fmt.Appendf(body, `{"leaderboardId":"bench","userId":"u%d","score":%d},`, random.IntN(t.entries), 1+random.IntN(100))
	}
	body = append(bytes.TrimSuffix(body, []byte(",")), "]}}"...)
	sent := time.Now()
	reply, _, err := t.fetch(http.MethodPost, "/graphql", backendHeader(), body)
	took := time.Since(sent)
	if err == nil && bytes.Count(reply, []byte(`"rank":`)) != scoresPerBatch {
		err = fmt.Errorf("%s answered %.300s", t.program, reply)
	}
	return took, err
}
