// Package upgrade_test runs the released program beside this one, on the same store.
package upgrade_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) {
	testkit.Main(m)
	_ = os.RemoveAll(built.dir)
}

// create is the field that creates a leaderboard. Its first period is the week, so that it can be a league.
func create(id, settings string) string {
	return `createLeaderboard(input: {id: "` + id + `", operator: ADD, ties: DENSE, periods: [WEEKLY, ALL_TIME], ` + settings + `})`
}

// submit is the field that sends a score, always at the same past instant.
func submit(id, user, input string) string {
	return `submitScore(input: {leaderboardId: "` + id + `", userId: "` + user + `", at: "2025-03-04T10:00:00Z", ` + input + `})`
}

// ranking returns the all-time rows of a leaderboard, as "ann 5, bob 3".
func ranking(client testkit.Client, id string) string {
	reply := client.Must(`{ leaderboard(id: "`+id+`") { standings(period: ALL_TIME) { top { score user { id } } } } }`, nil)
	type entry struct {
		Score json.Number
		User  struct{ ID string }
	}
	var rows []string
	for _, e := range testkit.Get[[]entry](client.T, reply, "leaderboard.standings.top") {
		rows = append(rows, e.User.ID+" "+e.Score.String())
	}
	return strings.Join(rows, ", ")
}

func requireFormat(t *testing.T, store *testkit.Store, version string) {
	t.Helper()
	require.Equal(t, version, store.Dump(t)["format"].Contents[""])
}
