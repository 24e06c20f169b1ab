package faults_test

import (
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

var complaint = regexp.MustCompile(`level=(WARN|ERROR)`)

// skipEventsUntil returns the first event that matches.
func skipEventsUntil(t *testing.T, subscription *testkit.Subscription, matches func(testkit.Response) bool) testkit.Response {
	t.Helper()
	for deadline := time.Now().Add(testkit.Patience); ; {
		event := subscription.Next()
		if matches(event) {
			return event
		}
		require.True(t, time.Now().Before(deadline), "last event: %s %v", event.Data, event.Errors)
	}
}

func TestSubscribersHearOfAnOutageAndThenGetTheStateAgain(t *testing.T) {
	t.Parallel()
	for name, skip := range map[string]string{"every event": "", "skipUnchanged": ", skipUnchanged: true"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node := testkit.StartRedis(t, "--appendonly", "yes", "--appendfsync", "always")
			server := node.Store().Serve(t)
			server.Must(`mutation {
				createLeaderboard(input: {id: "live", operator: ADD}) { __typename }
				submitScore(input: {leaderboardId: "live", userId: "ann", score: 5}) { changed }
				recordView(input: {userId: "ann", itemId: "a"}) { __typename }
			}`, nil)
			var subscriptions []*testkit.Subscription
			for _, transport := range testkit.Transports {
				for _, field := range []string{`standings(leaderboardId: "live"`, `history(userId: "ann"`} {
					subscription := server.Subscribe(t, transport, `subscription { it: `+field+skip+`) { totalCount } }`, nil)
					first := subscription.Next()
					require.Empty(t, first.Errors)
					require.Equal(t, "1", first.At("it.totalCount"))
					subscriptions = append(subscriptions, subscription)
				}
			}

			logged := len(server.Output.String())
			node.Kill()
			for _, subscription := range subscriptions {
				failure := skipEventsUntil(t, subscription, func(event testkit.Response) bool { return len(event.Errors) > 0 })
				require.Equal(t, "UNAVAILABLE", failure.Errors[0].Extensions.Code)
			}
			await(t, "the failure to be logged", func() bool { return complaint.MatchString(server.Output.String()[logged:]) })

			require.NoError(t, node.Start())
			for _, subscription := range subscriptions {
				state := skipEventsUntil(t, subscription, func(event testkit.Response) bool { return len(event.Errors) == 0 })
				require.Equal(t, "1", state.At("it.totalCount"))
			}
		})
	}
}
