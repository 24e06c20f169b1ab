package behaviour_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// nextEventThat skips events until one has errors or, if failed is false, has none.
func nextEventThat(t *testing.T, subscription *testkit.Subscription, failed bool) testkit.Response {
	t.Helper()
	for deadline := time.Now().Add(testkit.Patience); ; {
		event := subscription.Next()
		if (len(event.Errors) > 0) == failed {
			return event
		}
		require.True(t, time.Now().Before(deadline), "last event: %s %v", event.Data, event.Errors)
	}
}

func TestSubscribersHearOfDamageAndOfItsRepair(t *testing.T) {
	t.Parallel()
	for name, arguments := range map[string]string{"every event": "", "skipUnchanged": ", skipUnchanged: true"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const state = `{"standings": {"top": [{"score": 5}, {"score": 3}]}}`
			store := testkit.SharedRedis(t)
			server := store.Serve(t)
			board := newBoard(server.Client, spoiledID)
			board.play("ann=5 bob=3")
			var subscriptions []*testkit.Subscription
			for _, transport := range testkit.Transports {
				subscription := server.Subscribe(t, transport, `subscription { standings(leaderboardId: "odd-one"`+arguments+`) { top { score } } }`, nil)
				requireNextData(t, subscription, state)
				subscriptions = append(subscriptions, subscription)
			}

			stored := storedBoardOf(t, store, store.Client, spoiledID)
			stamps := stored.key("ALL_TIME:stamps")
			stored.do("rename", stamps, stamps+":aside")
			stored.do("publish", stored.hash, "")
			for _, subscription := range subscriptions {
				requireBlamesSpoiled(t, "INTERNAL", nextEventThat(t, subscription, true))
			}
			require.Eventually(t, func() bool { return strings.Contains(server.Output.String(), spoiledID) },
				testkit.Patience, 5*time.Millisecond, "waiting for the log to name the leaderboard")

			// No message announces the repair.
			stored.do("rename", stamps+":aside", stamps)
			for _, subscription := range subscriptions {
				require.JSONEq(t, state, string(nextEventThat(t, subscription, false).Data))
			}
			board.score("bob", 1)
			for _, subscription := range subscriptions {
				subscription.Until("standings.top", `[{"score":5},{"score":4}]`)
			}
		})
	}
}
