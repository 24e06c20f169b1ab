package server_test

import (
	"fmt"
	"testing"

	"github.com/topmost/topmost/internal/testkit"
)

// BenchmarkTeams gives the figures in docs/performance.md: Redis's time for each kind of request, and its longest
// script, with 100,000 users who are in one segment each. Without teams those are the same segments.
func BenchmarkTeams(b *testing.B) {
	const users, batch, repeats = 100_000, 500, 200
	for _, c := range []struct {
		name, settings string
		teams          int
	}{{"no teams", "", users}, {"100000 teams", `teamPrefix: "guild:"`, users}, {"one team", `teamPrefix: "guild:"`, 1}} {
		b.Run(c.name, func(b *testing.B) {
			meter := startMeter(b)
			server := meter.redis.Store().Serve(b)
			server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, ` + c.settings + `})`)
			user := func(i int) int { return i * 7919 % users }
			team := func(i int) string { return fmt.Sprint("guild:", user(i)%c.teams) }
			scores := func(n int) {
				inputs := make([]testkit.Vars, batch)
				for i := range inputs {
					inputs[i] = testkit.Vars{"leaderboardId": "b", "userId": fmt.Sprint(user(n*batch + i)), "score": 1 + i, "segments": team(n*batch + i)}
				}
				server.Must(`mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { __typename } }`, testkit.Vars{"in": inputs})
			}
			for n := range users / batch {
				scores(n)
			}
			meter.measure("score", repeats, batch, scores)
			meter.measure("hiding", repeats, 1, func(i int) {
				server.Mutate(fmt.Sprintf(`setHidden(input: {leaderboardId: "b", userId: "%d", hidden: true})`, user(i)))
			})
			meter.measure("read", repeats, 1, func(i int) {
				server.Must(fmt.Sprintf(`{ leaderboard(id: "b") { standings { totalCount teams { rank } team(id: %q) { rank } } } }`, team(repeats+i)), nil)
			})
			meter.finish()
		})
	}
}
