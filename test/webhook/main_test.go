// Package webhook_test has real servers announce final standings to a real receiver.
package webhook_test

import (
	"flag"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// These tests mostly wait, so by default more run at once than there are cores.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	testkit.Main(m)
}

// await waits for a condition. A lease that must run out first takes half of the usual patience.
func await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * testkit.Patience); !done(); time.Sleep(10 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "waiting for %s", what)
	}
}

// open creates a leaderboard that is final as soon as it ends, on which ada leads bob.
func open(client testkit.Client, id string) {
	client.Mutate(`createLeaderboard(input: {id: "`+id+`", operator: ADD, finalAfterSeconds: 0})`,
		`submitScores(inputs: [{leaderboardId: "`+id+`", userId: "ada", score: 9}, {leaderboardId: "`+id+`", userId: "bob", score: 7}])`)
}

// end makes a leaderboard end shortly, and returns when. The server refuses a time that has passed on the way.
func end(t testing.TB, client testkit.Client, id string) time.Time {
	return endWithin(t, client, id, 100*time.Millisecond)
}

func endWithin(t testing.TB, client testkit.Client, id string, lead time.Duration) time.Time {
	for ; ; lead *= 2 {
		at := time.Now().Add(lead).UTC().Truncate(time.Millisecond)
		reply := client.Post(`mutation($id: ID!, $at: DateTime) { updateLeaderboard(input: {id: $id, endsAt: $at}) { __typename } }`, testkit.Vars{"id": id, "at": at})
		if len(reply.Errors) == 0 {
			return at
		}
		require.Less(t, lead, testkit.Patience, reply.Errors)
	}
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
	await(r.t, "an empty queue", func() bool { return client.Scrape()["topmost_webhook_waiting"] == 0 })
}
