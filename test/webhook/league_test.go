package webhook_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestALeaguesMessageSaysWhoMoves(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		r := startReceiver(t, inTurn())
		server := store.Serve(t, r.flags...)
		server.Mutate(
			`createLeaderboard(input: {id: "b", operator: ADD, periods: [SEASON], seasonDays: 366, startsAt: "`+time.Now().Add(-time.Hour).Format(time.RFC3339)+`",
				finalAfterSeconds: 0, league: {tiers: ["low", "high"], size: 2, promote: 1, demote: 0}})`,
			`submitScores(inputs: [{leaderboardId: "b", userId: "ada", score: 9}, {leaderboardId: "b", userId: "bob", score: 7}])`)
		server.EndSoon("b")
		body := r.awaitAttempts("b", 1)[0].body
		require.Contains(t, body, `"score":9,"tiebreakers":[],"tier":"low","nextTier":"high"}`)
		require.Contains(t, body, `"score":7,"tiebreakers":[],"tier":"low","nextTier":"low"}`)
	})
}
