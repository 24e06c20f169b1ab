package server_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/topmost/topmost/internal/testkit"
)

// BenchmarkRolling gives the figures in docs/performance.md: the bytes for each of 100,000 users
// who have scored today, Redis's time for each kind of request, and its longest script.
func BenchmarkRolling(b *testing.B) {
	const users, batch = 100_000, 500
	for _, c := range []struct{ name, settings string }{
		{"daily", `periods: [DAILY]`},
		{"7 days", `periods: [ROLLING], rollingDays: 7`},
		{"30 days", `periods: [ROLLING], rollingDays: 30`},
	} {
		b.Run(c.name, func(b *testing.B) {
			meter := startMeter(b)
			server := meter.redis.Store().Serve(b, "--key-prefix", "topmost")
			server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, rankMovement: true, retentionSeconds: 172800, ` + c.settings + `})`)
			user := func(i int) string { return fmt.Sprintf("user-%07d", i*7919%users) }
			scores := func(size int, at any) func(int) {
				return func(n int) {
					inputs := make([]testkit.Vars, size)
					for i := range inputs {
						inputs[i] = testkit.Vars{"leaderboardId": "b", "userId": user(n*size + i), "score": 1 + (n+i)%1000, "at": at}
					}
					server.Must(`mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { __typename } }`, testkit.Vars{"in": inputs})
				}
			}
			before := usedMemory(b, meter.redis)
			for n := range users / batch {
				scores(batch, nil)(n)
			}
			b.ReportMetric(float64(usedMemory(b, meter.redis)-before)/users, "B/user")

			meter.measure("batched", 20, batch, scores(batch, nil))
			meter.measure("single", 1000, 1, scores(1, nil))
			for n := range users / batch { // so that everyone has a rank of yesterday
				scores(batch, time.Now().AddDate(0, 0, -1))(n)
			}
			for unit, fields := range map[string]string{"top": "rank", "top-with-arrows": "rank rankYesterday"} {
				meter.measure(unit, 1000, 1, func(i int) {
					server.Must(fmt.Sprintf(`{ leaderboard(id: "b") { standings { top(viewerId: %q) { %s } } } }`, user(i), fields), nil)
				})
			}
			meter.measure("hiding", 200, 1, func(i int) {
				server.Mutate(fmt.Sprintf(`setHidden(input: {leaderboardId: "b", userId: %q, hidden: true})`, user(i)))
			})
			meter.finish()
		})
	}
}
