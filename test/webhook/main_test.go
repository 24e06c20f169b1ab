// Package webhook_test has real servers announce final standings to a real receiver.
package webhook_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// open creates a leaderboard that is final as soon as it ends, on which ada leads bob.
func open(client testkit.Client, id string) {
	client.Mutate(`createLeaderboard(input: {id: "`+id+`", operator: ADD, finalAfterSeconds: 0})`,
		`submitScores(inputs: [{leaderboardId: "`+id+`", userId: "ada", score: 9}, {leaderboardId: "`+id+`", userId: "bob", score: 7}])`)
}

const endMutation = `mutation($id: ID!, $at: DateTime) { updateLeaderboard(input: {id: $id, endsAt: $at}) { __typename } }`

// end makes a leaderboard end shortly, and returns when. The server refuses a time that has passed on the way.
func end(t testing.TB, client testkit.Client, id string) time.Time {
	for lead := 100 * time.Millisecond; ; lead *= 2 {
		at := time.Now().Add(lead).Truncate(time.Millisecond)
		reply := client.Post(endMutation, testkit.Vars{"id": id, "at": at})
		if len(reply.Errors) == 0 {
			return at
		}
		require.Less(t, lead, testkit.Patience, reply.Errors)
	}
}

// holdUntil runs a whole event, which becomes final at a time to come.
func holdUntil(client testkit.Client, id string, at time.Time) {
	open(client, id)
	client.Must(endMutation, testkit.Vars{"id": id, "at": at})
}

// emptyLike returns a new store of the same kind.
func emptyLike(t testing.TB, store *testkit.Store) *testkit.Store {
	if store.Client == nil {
		return testkit.Embedded(t)
	}
	return testkit.SharedRedis(t)
}

// hold runs a whole event, and returns when it becomes final.
func hold(t testing.TB, client testkit.Client, id string) time.Time {
	open(client, id)
	return end(t, client, id)
}

// drain returns once a server has announced all that was due: it has announced a later event, and has nothing waiting.
func (r *receiver) drain(client testkit.Client) {
	r.t.Helper()
	id := marker + time.Now().Format(time.RFC3339Nano)
	hold(r.t, client, id)
	r.awaitAttempts(id, 1)
	testkit.Await(r.t, "an empty queue", func() bool { return client.Scrape()["topmost_webhook_waiting"] == 0 })
}
