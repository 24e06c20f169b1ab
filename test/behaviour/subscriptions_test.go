package behaviour_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/alicebob/miniredis/v2"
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
	server.Must(`mutation { createLeaderboard(input: {id: "live", operator: ADD, visibility: PUBLIC}) { __typename } }`, nil)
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

func TestSubscribedHistoryComesAtOnceAndAfterEachKindOfChange(t *testing.T) {
	eachLiveTransport(t, func(t *testing.T, server *testkit.Server, transport testkit.Transport) {
		events := server.As(t, "ann").Subscribe(t, transport, liveHistory, nil)
		require.JSONEq(t, `{"paused": false, "totalCount": 0, "list": {"capacity": 1000}, "views": {"nodes": []}}`, events.Next().At("history"))
		for _, step := range []struct{ mutation, path, want string }{
			{`recordViews(inputs: [{userId: "ann", itemId: "a"}, {userId: "bob", itemId: "z"}, {userId: "ann", itemId: "b"}])`, "totalCount", "2"},
			{`removeViews(input: {userId: "ann", itemIds: ["b"]})`, "views.nodes", `[{"itemId":"a","item":null}]`},
			{`mergeHistory(input: {fromUserId: "bob", intoUserId: "ann"})`, "totalCount", "2"},
			{`configureHistoryList(input: {id: "default", capacity: 1})`, "totalCount", "1"},
			{`clearHistory(input: {userId: "ann"})`, "totalCount", "0"},
			{`setHistoryPaused(input: {userId: "ann", paused: true})`, "paused", "true"},
			{`eraseUser(userId: "ann")`, "paused", "false"},
		} {
			server.Must(`mutation { `+step.mutation+` { __typename } }`, nil)
			events.Until("history."+step.path, step.want)
		}
	})
}

func TestSubscribersSeeAViewAgeOut(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		server.Must(`mutation($at: DateTime) {
			configureHistoryList(input: {id: "default", retentionSeconds: 3600}) { __typename }
			recordViews(inputs: [{userId: "ann", itemId: "old", viewedAt: $at}, {userId: "ann", itemId: "new"}]) { __typename }
		}`, testkit.Vars{"at": time.Now().Add(time.Second - time.Hour)})
		server.As(t, "ann").Subscribe(t, testkit.SSE, liveHistory, nil).Until("history.views.nodes", `[{"itemId":"new","item":null}]`)
	})
}

func TestSubscribersGetABurstAsFewEventsEndingInTheLastState(t *testing.T) {
	eachLiveTransport(t, func(t *testing.T, server *testkit.Server, transport testkit.Transport) {
		const writes = 300
		events := server.Subscribe(t, transport, liveStandings, nil)
		events.Next()
		server.Must(`mutation { submitScores(inputs: [`+strings.Repeat(`{leaderboardId: "live", userId: "a", score: 1}`, writes)+`]) { changed } }`, nil)
		count := 0
		for last := 0; last < writes; count++ {
			score := testkit.Get[int](t, events.Next(), "standings.top.0.score")
			require.GreaterOrEqual(t, score, last)
			last = score
		}
		require.Less(t, count, writes/2)
	})
}

func TestSubscribersSeeWritesAndFreshProfilesFromAnotherServer(t *testing.T) {
	t.Parallel()
	for _, transport := range testkit.Transports {
		store := testkit.SharedRedis(t)
		writer, reader := serveLiveBoard(t, store), store.Serve(t).As(t, "ann")
		standings, history := reader.Subscribe(t, transport, liveStandings, nil), reader.Subscribe(t, transport, liveHistory, nil)
		for i, name := range []string{"first", "second", "third"} {
			// No event follows to correct a cached name, so the one with the write must have the new one.
			writer.Must(`mutation($name: String) {
				updateProfile(input: {userId: "ann", name: $name}) { __typename }
				updateItems(inputs: {itemId: "a", title: $name}) { __typename }
				submitScore(input: {leaderboardId: "live", userId: "ann", score: 1}) { changed }
				recordViews(inputs: [{userId: "ann", itemId: "a"}, {userId: "ann", itemId: "`+name+`"}]) { __typename }
			}`, testkit.Vars{"name": name})
			require.Equal(t, `"`+name+`"`, standings.Until("standings.top.0.score", strconv.Itoa(i+1)).At("standings.top.0.user.name"))
			require.Equal(t, `"`+name+`"`, history.Until("history.views.nodes.0.itemId", `"`+name+`"`).At("history.views.nodes.1.item.title"))
		}
	}
}

// clockedServer serves a store whose clock the test sets, since the only clock is the store's.
func clockedServer(t *testing.T, now time.Time) (*testkit.Server, *miniredis.Miniredis) {
	clock := miniredis.RunT(t)
	clock.SetTime(now)
	return (&testkit.Store{Flags: []string{"--redis-url", "redis://" + clock.Addr()}}).Serve(t), clock
}

func TestSubscribersMoveToANewPeriodWithNoWrite(t *testing.T) {
	t.Parallel()
	midnight := time.Date(2031, 3, 4, 0, 0, 0, 0, time.UTC)
	server, clock := clockedServer(t, midnight.Add(-100*time.Millisecond))
	server.Must(`mutation { createLeaderboard(input: {id: "live", operator: ADD, periods: [ALL_TIME, DAILY]}) { __typename } }`, nil)
	addLiveScore(server, "a", 5)
	events := server.Subscribe(t, testkit.WebSocket, `subscription { standings(leaderboardId: "live", period: DAILY) { startsAt totalCount } }`, nil)
	require.JSONEq(t, `{"startsAt": "2031-03-03T00:00:00.000Z", "totalCount": 1}`, events.Next().At("standings"))
	clock.SetTime(midnight)
	events.Until("standings", `{"startsAt":"2031-03-04T00:00:00.000Z","totalCount":0}`)
}

func TestSubscriptionsAreRefusedLikeTheirQueries(t *testing.T) {
	eachLiveTransport(t, func(t *testing.T, server *testkit.Server, transport testkit.Transport) {
		for _, refused := range []struct{ selection, code, message string }{
			{`standings(leaderboardId: "unknown") { id }`, "NOT_FOUND", "leaderboardId: "},
			{`standings(leaderboardId: "") { id }`, "BAD_USER_INPUT", "leaderboardId: "},
			{`standings(leaderboardId: "live", period: DAILY) { id }`, "BAD_USER_INPUT", "period: "},
			{`history(userId: "ann", listId: "unknown") { id }`, "NOT_FOUND", "listId: "},
			{`history { id }`, "BAD_USER_INPUT", "userId: "},
			{`a: history(userId: "a") { id } b: history(userId: "b") { id }`, "BAD_USER_INPUT", "subscription: "},
		} {
			events, err := server.Subscribe(t, transport, `subscription { `+refused.selection+` }`, nil).Rest()
			require.NoError(t, err)
			require.Len(t, events, 1)
			require.Equal(t, refused.code, events[0].Errors[0].Extensions.Code, refused.selection)
			require.Contains(t, events[0].Errors[0].Message, refused.message)
		}
	})
}
