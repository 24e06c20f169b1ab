package store_test

import (
	"testing"

	"github.com/topmost/topmost/internal/testkit"
)

func (s suite) results(t *testing.T) {
	const then = `at: "2024-01-01T00:00:00Z"`
	store, restored := s.Store(), s.Store()
	server := store.Serve(t).Client
	server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, ties: DENSE, periods: [WEEKLY]})`,
		score("late", "score: 1e8, "+then), score("gone", "score: 0.3, "+then), score("ann", "score: 0.000001, "+then), score("bob", "score: -1, "+then),
		`setHidden(input: {leaderboardId: "b", userId: "late", hidden: true})`, `updateLeaderboard(input: {id: "b", finalAfterSeconds: 0})`,
		`setHidden(input: {leaderboardId: "b", userId: "late", hidden: false})`, `eraseUser(userId: "gone")`)
	restored.MustRun(t, store.MustRun(t, "", "export", "-"), "import", "-")
	for _, server := range []testkit.Client{server, restored.Serve(t).Client} {
		requireData(server, `{ leaderboard(id: "b") { standings(`+then+`) { finalCount results { rank user { id } } result(userId: "bob") { position } } } }`,
			`{"leaderboard": {"standings": {
				"finalCount": 3, "results": [{"rank": 2, "user": {"id": "ann"}}, {"rank": 3, "user": {"id": "bob"}}], "result": {"position": 3}}}}`)
	}
}
