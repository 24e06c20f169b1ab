package faults_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestLostRepliesApplyNothingTwice(t *testing.T) {
	t.Parallel()
	// The two ways that commands are sent: Sentinel shares the first.
	for _, mode := range []string{"single", "cluster"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			proxy, _, store := throughProxy(t, mode)

			t.Run("5 added to 10 is 15", func(t *testing.T) {
				server := store.Serve(t)
				server.Must(`mutation { createLeaderboard(input: {id: "sum", operator: ADD, ties: DENSE, periods: [ALL_TIME, MONTHLY]}) { leaderboard { id } } }`, nil)
				add := func(score int, key any) testkit.Vars {
					return testkit.Vars{"in": testkit.Vars{"leaderboardId": "sum", "userId": "a", "score": score, "idempotencyKey": key}}
				}
				loseNext := func() { proxy.loseReplies(counting("evalsha", func(n int) bool { return n == 1 })) }
				server.Must(addScore, add(10, nil))

				loseNext()
				server.Fails("UNAVAILABLE", "submitScore", addScore, add(5, nil))
				require.Equal(t, map[string]int{"a": 15}, consistentScores(t, server.Client, "sum"))

				loseNext()
				server.Fails("UNAVAILABLE", "submitScore", addScore, add(2, "k"))
				require.Equal(t, "17", server.Must(addScore, add(2, "k")).At("submitScore.entry.score"))
			})

			t.Run("one reply in ten", func(t *testing.T) {
				server := store.Serve(t)
				ledger := startWriting(t, server.Client)
				proxy.loseReplies(counting("eval", func(n int) bool { return n%10 == 0 }))
				ledger.awaitFailures(60)
				ledger.awaitWrites(25)
				proxy.loseReplies(nil)
				ledger.settle(server.Client)
			})
		})
	}
}
