package upgrade_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestALeagueOfTheLastReleaseKeepsItsMovesAndGetsAReview(t *testing.T) {
	const first, second, third = `at: "2025-03-03T00:00:00Z"`, `at: "2025-03-10T00:00:00Z"`, `at: "2025-03-17T00:00:00Z"`
	score := func(user string, points int, at string) string {
		return fmt.Sprintf(`submitScore(input: {leaderboardId: "b", userId: %q, score: %d, %s})`, user, points, at)
	}
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		last, file := releases[len(releases)-1], filepath.Join(t.TempDir(), "export.jsonl")
		last.with(t, store, func(client testkit.Client) {
			client.Mutate(
				create("b", `finalAfterSeconds: 2000000000, league: {tiers: ["low", "high"], size: 3, promote: 1, demote: 0}`),
				score("ann", 2, first), score("bob", 1, first), score("bob", 2, second), score("cy", 1, second))
		})
		require.Zero(t, store.ExecProgram(t, last.binary(t), "export", file).Wait())
		restored := testkit.Embedded(t)
		restored.MustRun(t, "", "import", file)

		for _, client := range []testkit.Client{store.Serve(t).Client, restored.Serve(t).Client} {
			moves := func(at string) string {
				return client.Must(`{ leaderboard(id: "b") { standings(`+at+`) { top { tier nextTier } } } }`, nil).At("leaderboard.standings.top")
			}
			client.Mutate(score("bob", 9, first), score("bob", 2, third), score("cy", 1, third))
			require.JSONEq(t, `[{"tier": "low", "nextTier": null}, {"tier": "low", "nextTier": null}]`, moves(first))
			require.JSONEq(t, `[{"tier": "low", "nextTier": "high"}, {"tier": "low", "nextTier": "low"}]`, moves(second))
			require.JSONEq(t, `[{"tier": "high", "nextTier": "high"}, {"tier": "low", "nextTier": "high"}]`, moves(third))
			require.Equal(t, "2", client.Must(`{ leaderboard(id: "b") { standings(`+first+`) { top { score } } } }`, nil).At("leaderboard.standings.top.0.score"))

			client.Mutate(score("cy", 5, second))
			require.JSONEq(t, `[{"tier": "low", "nextTier": "high"}, {"tier": "high", "nextTier": "high"}]`, moves(third))
		}
	})
}
