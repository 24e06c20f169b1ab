// Package webhook_test has real servers announce final standings to a real receiver.
package webhook_test

import (
	"testing"
	"time"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// open creates a leaderboard that is final as soon as it ends, on which ada leads bob.
func open(client testkit.Client, id string) {
	client.Mutate(`createLeaderboard(input: {id: "`+id+`", operator: ADD, finalAfterSeconds: 0})`,
		`submitScores(inputs: [{leaderboardId: "`+id+`", userId: "ada", score: 9}, {leaderboardId: "`+id+`", userId: "bob", score: 7}])`)
}

// holdUntil runs a whole event, which becomes final at a time to come.
func holdUntil(client testkit.Client, id string, at time.Time) {
	open(client, id)
	client.Must(`mutation($id: ID!, $at: DateTime) { updateLeaderboard(input: {id: $id, endsAt: $at}) { __typename } }`, testkit.Vars{"id": id, "at": at})
}

// emptyLike returns a new store of the same kind.
func emptyLike(t testing.TB, store *testkit.Store) *testkit.Store {
	if store.Client == nil {
		return testkit.Embedded(t)
	}
	return testkit.SharedRedis(t)
}

// hold runs a whole event, and returns when it becomes final.
func hold(client testkit.Client, id string) time.Time {
	open(client, id)
	return client.EndSoon(id)
}

// drain returns once a server has announced all that was due: it has announced a later event, and has nothing waiting.
func (r *receiver) drain(client testkit.Client) {
	r.t.Helper()
	id := marker + time.Now().Format(time.RFC3339Nano)
	hold(client, id)
	r.awaitAttempts(id, 1)
	testkit.Await(r.t, "an empty queue", func() bool { return client.Scrape()["topmost_webhook_waiting"] == 0 })
}
