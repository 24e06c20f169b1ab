package server_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/topmost/topmost/internal/testkit"
)

var movementUsers = flag.Int("movement-users", 100_000, "the entries of BenchmarkMovement, from 10,000 on")

// BenchmarkMovement gives the figures in docs/performance.md: Redis's time for a score and for a top 50, with and
// without rankMovement, the bytes for each entry that has changed today, and the longest script that the limits allow.
func BenchmarkMovement(b *testing.B) {
	const batch, repeats = 500, 200
	users := *movementUsers / batch * batch
	for _, c := range []struct{ name, settings string }{
		{"without", ""}, {"with", "rankMovement: true"},
		{"DENSE without", "ties: DENSE"}, {"DENSE with", "ties: DENSE, rankMovement: true"},
	} {
		b.Run(c.name, func(b *testing.B) {
			meter := startMeter(b)
			ctx, redis := b.Context(), meter.redis
			store := redis.Store()
			server := store.Serve(b)
			server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, ` + c.settings + `})`)
			user := func(i int) string { return fmt.Sprintf("user-%07d", i*7919%users) }
			scores := func(n int) {
				inputs := make([]testkit.Vars, batch)
				for i := range inputs {
					inputs[i] = testkit.Vars{"leaderboardId": "b", "userId": user(n*batch + i), "score": 1 + (n+i*i)%1000}
				}
				server.Must(`mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { __typename } }`, testkit.Vars{"in": inputs})
			}
			read := func(fields string) { server.Must(`{ leaderboard(id: "b") { standings { `+fields+` } } }`, nil) }
			for n := range users / batch {
				scores(n)
			}
			store.ForgetToday(b, "b")

			changed := users / 2
			meter.measure("first-score", changed/batch, batch, scores)
			meter.measure("later-score", changed/batch, batch, scores)
			var bytes int64
			for _, pattern := range []string{"*:notes", "*:places"} {
				for _, key := range redis.Client.Keys(ctx, pattern).Val() {
					bytes += redis.Client.MemoryUsage(ctx, key, 0).Val()
				}
			}
			b.ReportMetric(float64(bytes)/float64(changed), "B/changed-entry")
			meter.measure("top", repeats, 1, func(int) { read(`top(first: 50) { rank rankYesterday }`) })
			meter.measure("uncached-top", repeats, 1, func(int) { read(`entries(first: 50) { nodes { rank rankYesterday } }`) })

			server.Mutate(`removeEntry(input: {leaderboardId: "b", userId: "` + user(0) + `"})`)
			for i := range 5 {
				read(fmt.Sprintf(`a: entries(first: 990, offset: %d) { nodes { rankYesterday } } b: entries(first: 990) { nodes { rankYesterday } }`, users*(i+1)/6))
				scores(changed/batch + i)
			}
			meter.finish()
		})
	}
}
