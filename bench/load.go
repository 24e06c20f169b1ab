package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/redis/go-redis/v9"
)

const (
	row          = `{ rank score isViewer user { id name avatarUrl } }`
	topQuery     = `query($user: ID) { leaderboard(id: "bench") { standings { top(first: 50, viewerId: $user) ` + row + ` } } }`
	aroundQuery  = `query($user: ID) { leaderboard(id: "bench") { standings { around(userId: $user, above: 4, below: 5) ` + row + ` } } }`
	historyQuery = `query($user: ID) { history(userId: $user) { views(first: 20) { nodes { itemId viewedAt } } } }`
	submitQuery  = `mutation($user: ID, $score: Float!) { submitScore(input: {leaderboardId: "bench", userId: $user, score: $score}) { entry { rank score } } }`
	recordQuery  = `mutation($user: ID, $item: ID!) { recordView(input: {userId: $user, itemId: $item}) { view { viewedAt } } }`
)

type workload struct {
	name, query string
	connections int
	// users is how many to pick from; 0 means all on the board.
	users int
	// writePercent of the requests are submitQuery instead.
	writePercent int
}

// Reads come first, while the data is as seeded.
var workloads = []workload{
	{name: "top", query: topQuery, connections: 32},
	{name: "around", query: aroundQuery, connections: 32},
	{name: "history", query: historyQuery, connections: 32, users: histories},
	{name: "top, one request at a time", query: topQuery, connections: 1},
	{name: "top, with 10% writes", query: topQuery, connections: 32, writePercent: 10},
	{name: "submitScore", query: submitQuery, connections: 32},
	{name: "recordView", query: recordQuery, connections: 32, users: histories},
}

//go:embed load.lua
var loadScript []byte

// result is requests a second, and the 99th percentile in milliseconds.
type result struct{ rate, p99 float64 }

// measure drives the targets in turns, after a round to warm up, and returns each one's medians.
func (l *lab) measure(w workload, targets ...*target) ([]result, error) {
	rates, p99s := make([][]float64, len(targets)), make([][]float64, len(targets))
	for round := range *runs + 1 {
		for i, t := range targets {
			r, err := l.drive(w, t, round)
			if err != nil {
				return nil, err
			}
			if round > 0 {
				rates[i], p99s[i] = append(rates[i], r.rate), append(p99s[i], r.p99)
			}
		}
	}
	medians := make([]result, len(targets))
	for i := range medians {
		medians[i] = result{median(rates[i]), median(p99s[i])}
	}
	return medians, nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (l *lab) drive(w workload, t *target, round int) (r result, err error) {
	script := filepath.Join(l.dir, "load.lua")
	if err := os.WriteFile(script, loadScript, 0o600); err != nil {
		return r, err
	}
	seconds := int(duration.Seconds())
	if round == 0 {
		seconds = 1
	}
	out, err := exec.CommandContext(l.ctx, "wrk", "-t1", fmt.Sprint("-c", w.connections), fmt.Sprint("-d", seconds), "-s", script,
		"-H", "Authorization: Bearer "+apiKey, "-H", "Content-Type: application/json", t.url+"/graphql", "--",
		strconv.Quote(w.query), strconv.Quote(submitQuery), fmt.Sprint(w.writePercent), fmt.Sprint(cmp.Or(w.users, t.entries)), fmt.Sprint(round),
	).CombinedOutput()
	_, summary, _ := strings.Cut(string(out), "result:")
	var failures int
	if _, scanErr := fmt.Sscan(summary, &r.rate, &r.p99, &failures); err != nil || scanErr != nil || failures > 0 {
		return r, errors.Join(fmt.Errorf("wrk failed against %s:\n%s", t.program, out), err)
	}
	return r, nil
}

// reportCeiling measures the least that any such server must do: net/http, one
// Redis command, and a fixed reply the size of a top 50.
func reportCeiling(l *lab, store *redis.Client) error {
	reply := []byte(strings.Repeat("x", 6500))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if store.ZCard(r.Context(), "board:bench").Err() != nil {
			w.WriteHeader(http.StatusInternalServerError)
		}
		_, _ = w.Write(reply)
	}))
	defer server.Close()
	results, err := l.measure(workloads[0], &target{program: "ceiling", url: server.URL, entries: *entries})
	if err == nil {
		fmt.Printf("ceiling: %.0f requests a second\n", results[0].rate)
	}
	return err
}
