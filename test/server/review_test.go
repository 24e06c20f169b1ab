package server_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// BenchmarkResults gives the cost of making the results of standings, in docs/performance.md and docs/operations.md.
func BenchmarkResults(b *testing.B) {
	for _, players := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			const weeks = 5
			redis := testkit.StartRedis(b)
			server := redis.Store().Serve(b)
			server.Must(`mutation { createLeaderboard(input: {id: "b", operator: ADD, ties: SHARED, periods: [WEEKLY]}) { __typename } }`, nil)
			for from := 0; from < weeks*players; from += 1000 {
				inputs := make([]testkit.Vars, 1000)
				for i := range inputs {
					user := (from + i) % players
					inputs[i] = testkit.Vars{"leaderboardId": "b", "userId": fmt.Sprintf("user-%07d", user), "score": user, "at": lastWeek.AddDate(0, 0, -7*(from/players))}
				}
				server.Must(`mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { __typename } }`, testkit.Vars{"in": inputs})
			}
			server.Must(`mutation { updateLeaderboard(input: {id: "b", finalAfterSeconds: 0}) { __typename } }`, nil)

			require.NoError(b, redis.Client.ConfigResetStat(b.Context()).Err())
			for week := range weeks {
				reply := server.Must(fmt.Sprintf(`{ leaderboard(id: "b") { standings(periodsAgo: %d) { results(first: 1) { rank } } } }`, week+1), nil)
				require.Equal(b, `[{"rank":1}]`, reply.At("leaderboard.standings.results"))
			}
			b.ReportMetric(float64(microsInScripts(b, redis))/weeks/1000, "ms")
			results := redis.Client.Keys(b.Context(), "*:results").Val()[0]
			b.ReportMetric(float64(redis.Client.MemoryUsage(b.Context(), results, 0).Val())/1000, "B/row")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkRestrictions gives the time of one page of restrictions, in docs/performance.md.
func BenchmarkRestrictions(b *testing.B) {
	for _, bans := range []int{1000, 10_000, 100_000} {
		b.Run(strconv.Itoa(bans), func(b *testing.B) {
			server := testkit.StartRedis(b).Store().Serve(b)
			server.Must(createSizedBoards, nil)
			for from := 0; from < bans; from += 250 {
				var fields string
				for i := range 250 {
					fields += fmt.Sprintf(`u%d: setBanned(input: {leaderboardId: "arena", userId: "u%[1]d", banned: true}) { banned }`, from+i)
				}
				server.Must(`mutation { `+fields+` }`, nil)
			}
			for b.Loop() {
				server.Must(`{ leaderboard(id: "arena") { restrictions { nodes { user { id } ban { reason } } } } }`, nil)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(time.Millisecond)/float64(b.N), "ms")
		})
	}
}
