package store_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func (s suite) teams(t *testing.T) {
	store, restored := s.Store(), s.Store()
	server := store.Serve(t).Client
	server.Mutate(
		`createLeaderboard(input: {id: "b", operator: ADD, ties: DENSE, teamPrefix: "t:", finalAfterSeconds: 0, periods: [ALL_TIME, DAILY]})`,
		`setSegments(input: {leaderboardId: "b", userId: "ann", segments: ["t:red"]})`,
		score("ann", "score: 0.000001"), score("bob", `score: 9007199254740000, segments: "t:red"`), score("cy", `score: 100000000, segments: "t:blue"`),
		score("di", `score: 1, segments: "t:green", at: "2024-01-01T00:00:00Z"`),
		`setHidden(input: {leaderboardId: "b", userId: "bob", hidden: true})`,
		`setSegments(input: {leaderboardId: "b", userId: "bob", segments: []})`,
		`correctEntry(input: {leaderboardId: "b", userId: "cy", score: 200000000})`,
		`removeEntry(input: {leaderboardId: "b", userId: "di"})`)
	export := store.MustRun(t, "", "export", "-")
	restored.MustRun(t, export, "import", "-")
	require.ElementsMatch(t, records(export), records(restored.MustRun(t, "", "export", "-")))

	const query = `{ leaderboard(id: "b") { segments(userId: "ann") standings { teamCount teams { rank score } team(id: "t:red") { rank } } } }`
	const want = `{"leaderboard": {"segments": ["t:red"], "standings": {
		"teamCount": 2, "teams": [{"rank": 1, "score": 200000000}, {"rank": 2, "score": 0.000001}], "team": {"rank": 2}}}}`
	requireData(server, query, want)
	requireData(restored.Serve(t).Client, query, want)
}
