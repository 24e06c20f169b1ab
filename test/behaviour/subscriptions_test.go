package behaviour_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	liveStandings = `subscription { standings(leaderboardId: "live") { totalCount top(first: 3) { score isViewer user { id name } } } }`
	liveHistory   = `subscription { history { paused totalCount list { capacity } views { nodes { itemId item { title } } } } }`
)

// eachLiveTransport runs a test on each store and transport, with a server that has the leaderboard "live".
func eachLiveTransport(t *testing.T, test func(*testing.T, *testkit.Server, testkit.Transport)) {
	t.Parallel()
	for _, transport := range testkit.Transports {
		t.Run(string(transport), func(t *testing.T) {
			testkit.EachStore(t, func(t *testing.T, store *testkit.Store) { test(t, serveLiveBoard(t, store), transport) })
		})
	}
}

func serveLiveBoard(t *testing.T, store *testkit.Store) *testkit.Server {
	server := store.Serve(t)
	server.Must(`mutation { createLeaderboard(input: {id: "live", operator: ADD}) { __typename } }`, nil)
	return server
}

func addLiveScore(server *testkit.Server, userID string, score int) {
	server.Must(`mutation($u: ID, $s: Float!) { submitScore(input: {leaderboardId: "live", userId: $u, score: $s}) { changed } }`,
		testkit.Vars{"u": userID, "s": score})
}

func TestSubscribedStandingsComeAtOnceAndAfterEachKindOfChange(t *testing.T) {
	eachLiveTransport(t, func(t *testing.T, server *testkit.Server, transport testkit.Transport) {
		addLiveScore(server, "a", 5)
		events := server.As(t, "b").Subscribe(t, transport, liveStandings, nil)
		require.JSONEq(t, `{"totalCount": 1, "top": [{"score": 5, "isViewer": false, "user": {"id": "a", "name": null}}]}`,
			events.Next().At("standings"))

		addLiveScore(server, "b", 7)
		events.Until("standings.top.0", `{"score":7,"isViewer":true,"user":{"id":"b","name":null}}`)
		server.Must(`mutation { removeEntry(input: {leaderboardId: "live", userId: "b"}) { removedCount } }`, nil)
		events.Until("standings.totalCount", "1")
		server.Must(`mutation { eraseUser(userId: "a") { userId } }`, nil)
		events.Until("standings", `{"totalCount":0,"top":[]}`)
	})
}
