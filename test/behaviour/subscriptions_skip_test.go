package behaviour_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func requireNextData(t *testing.T, subscription *testkit.Subscription, want string) {
	t.Helper()
	event := subscription.Next()
	require.Empty(t, event.Errors)
	require.JSONEq(t, want, string(event.Data))
}

func TestSkipUnchangedLeavesOutEqualStandings(t *testing.T) {
	eachLiveTransport(t, func(t *testing.T, server *testkit.Server, transport testkit.Transport) {
		const leader = `subscription($skip: Boolean) { standings(leaderboardId: "live", skipUnchanged: $skip) { top(first: 1) { score } } }`
		leading := func(score int) string { return fmt.Sprintf(`{"standings": {"top": [{"score": %d}]}}`, score) }
		addLiveScore(server, "leader", 10)
		all, changes := server.Subscribe(t, transport, leader, nil), server.Subscribe(t, transport, leader, testkit.Vars{"skip": true})
		requireNextData(t, all, leading(10))
		requireNextData(t, changes, leading(10))

		for range 2 {
			addLiveScore(server, "follower", 1)
			requireNextData(t, all, leading(10))
		}
		// A newcomer gets the state that the others have had already.
		requireNextData(t, server.Subscribe(t, transport, leader, testkit.Vars{"skip": true}), leading(10))

		addLiveScore(server, "leader", 1)
		requireNextData(t, changes, leading(11))
		addLiveScore(server, "leader", -1)
		requireNextData(t, changes, leading(10))
	})
}

func TestSkipUnchangedLeavesOutAnEqualHistory(t *testing.T) {
	eachLiveTransport(t, func(t *testing.T, server *testkit.Server, transport testkit.Transport) {
		const newest = `subscription($skip: Boolean) { history(skipUnchanged: $skip) { views(first: 1) { nodes { itemId } } } }`
		showing := func(item string) string {
			return fmt.Sprintf(`{"history": {"views": {"nodes": [{"itemId": %q}]}}}`, item)
		}
		ann, history := server.As(t, "ann"), annsHistory(server)
		history.view("a", "b", "c")
		all, changes := ann.Subscribe(t, transport, newest, nil), ann.Subscribe(t, transport, newest, testkit.Vars{"skip": true})
		requireNextData(t, all, showing("c"))
		requireNextData(t, changes, showing("c"))

		for _, older := range []string{"a", "b"} {
			history.remove(older)
			requireNextData(t, all, showing("c"))
		}
		history.view("d")
		requireNextData(t, changes, showing("d"))
	})
}
