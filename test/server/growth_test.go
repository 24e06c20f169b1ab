package server_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// growthCase is a leaderboard with one feature, and the read that shows it.
type growthCase struct {
	name, board string
	// input completes the score of a user, who is one of `players`.
	input func(input testkit.Vars, user, players int)
	read  func(user, players int) string
}

// There is one segment for each hundred players.
func segmentOf(user, players int) string { return fmt.Sprint("guild:", user%(players/100)) }

func readAround(user, _ int) string {
	return fmt.Sprintf(`standings { totalCount around(userId: "u%d", above: 15, below: 14) { rank score } }`, user)
}

var lastWeek = time.Now().AddDate(0, 0, -7)

var growthCases = []growthCase{
	{"plain", "arena", func(testkit.Vars, int, int) {}, readAround},
	// Everyone has one score, so that only the tiebreaker orders them.
	{"tiebreaker", "race", func(input testkit.Vars, _, _ int) { input["score"], input["tiebreakers"] = 0, []any{input["score"]} }, readAround},
	{
		"segments", "arena", func(input testkit.Vars, user, players int) { input["segments"] = []string{segmentOf(user, players)} },
		func(user, players int) string {
			return strings.Replace(readAround(user, players), "standings", fmt.Sprintf("standings(segment: %q)", segmentOf(user, players)), 1)
		},
	},
	{
		"league", "league", func(input testkit.Vars, _, _ int) { input["at"] = lastWeek },
		func(user, _ int) string {
			return fmt.Sprintf(`standings(at: %q) { cohort(userId: "u%d") { entries { rank score } } }`, lastWeek.Format(time.RFC3339), user)
		},
	},
}

// BenchmarkGrowth gives the times in docs/performance.md: how long Redis takes over one
// score and over a read of 30 rows, with each feature, at two sizes a hundred times apart.
func BenchmarkGrowth(b *testing.B) {
	for _, c := range growthCases {
		for _, players := range []int{10_000, 1_000_000} {
			b.Run(fmt.Sprint(c.name, "/", players), func(b *testing.B) { measureGrowth(b, c, players) })
		}
	}
}

func measureGrowth(b *testing.B, c growthCase, players int) {
	const submit = `mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { entry { rank } } }`
	redis, random := testkit.StartRedis(b), rand.New(rand.NewPCG(1, 1))
	server := redis.Store().Serve(b)
	server.Must(createSizedBoards, nil)
	score := func(user int) testkit.Vars {
		input := testkit.Vars{"leaderboardId": c.board, "userId": fmt.Sprint("u", user), "score": 1 + random.IntN(players)}
		c.input(input, user, players)
		return input
	}
	for from := 0; from < players; from += 1000 {
		inputs := make([]testkit.Vars, 1000)
		for i := range inputs {
			inputs[i] = score(from + i)
		}
		server.Must(submit, testkit.Vars{"in": inputs})
	}

	report := func(unit string, request func(user int)) {
		b.ReportMetric(scriptMicros(b, redis, func() { request(random.IntN(players)) }), unit)
	}
	report("µs/score", func(user int) { server.Must(submit, testkit.Vars{"in": score(user)}) })
	report("µs/read", func(user int) {
		reply := server.Must(fmt.Sprintf(`{ leaderboard(id: %q) { %s } }`, c.board, c.read(user, players)), nil)
		require.Contains(b, string(reply.Data), `"rank"`)
	})
	if c.board == "league" {
		report("µs/new-week", func(user int) {
			input := score(user)
			delete(input, "at")
			server.Must(submit, testkit.Vars{"in": input})
		})
	}
	b.ReportMetric(0, "ns/op")
}

// scriptMicros returns how long Redis spends in scripts for one request: the median of five runs of 500.
func scriptMicros(b *testing.B, redis *testkit.Redis, request func()) float64 {
	const runs, requests = 5, 500
	request() // this loads the script
	var times []float64
	for range runs {
		require.NoError(b, redis.Client.ConfigResetStat(b.Context()).Err())
		for range requests {
			request()
		}
		times = append(times, float64(microsInScripts(b, redis))/requests)
	}
	slices.Sort(times)
	return times[runs/2]
}

// microsInScripts counts from when Redis's statistics were last reset.
func microsInScripts(b *testing.B, redis *testkit.Redis) int {
	var calls, micros int
	_, err := fmt.Sscanf(redis.Client.InfoMap(b.Context(), "commandstats").Item("Commandstats", "cmdstat_evalsha"), "calls=%d,usec=%d", &calls, &micros)
	require.NoError(b, err)
	return micros
}
