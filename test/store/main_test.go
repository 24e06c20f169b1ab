// Package store_test is the small suite that every version and topology of Redis must pass.
// It runs every script, and tries what differs between them: numbers, expiry and pub/sub.
package store_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// suite holds the Redis on which each case makes its stores.
type suite struct{ *testkit.Topology }

func TestStore(t *testing.T) {
	s := suite{testkit.StartTopology(t, testkit.ChosenLayout())}
	r := replicated{testkit.StartTopology(t, testkit.Layout{Mode: "single", Failover: true})}
	seen := monitor(t, append(slices.Clone(s.Nodes), r.Nodes[0]))
	cases := map[string]func(*testing.T){
		"scores": s.scores, "moderation": s.moderation, "leagues": s.leagues, "results": s.results, "teams": s.teams, "announcements": s.announcements,
		"histories": s.histories, "concurrent views": s.concurrentViews, "guests": s.guests, "profiles": s.profiles, "many profiles": s.manyProfiles,
		"movement": s.movement, "popular items": s.popularItems,
		"waits for a replica": r.waits,
		"exact numbers":       s.exactNumbers, "round numbers": s.roundNumbers,
		"round deadlines": s.roundDeadlines, "expiry under writes": s.expiryUnderWrites, "expiry by an update": s.expiryByAnUpdate,
		"pub/sub": s.pubSub, "migration and import": s.migrationAndImport, "a merge during an export": s.mergeDuringExport,
	}
	var passed atomic.Int32
	t.Run("case", func(t *testing.T) {
		for name, run := range cases {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				run(t)
				passed.Add(1)
			})
		}
	})
	// A case may have failed, or -run have left it out. A cluster needs no script that reads across slots.
	if int(passed.Load()) == len(cases) && s.Mode != "cluster" {
		seen.requireAllLua(t)
		seen.requireReadsDeclared(t)
	}
}

// requireData runs a query or a mutation, and compares its data.
func requireData(client testkit.Client, query, want string) {
	require.JSONEq(client.T, want, string(client.Must(query, nil).Data), query)
}

// score is the field that sends a score to the leaderboard "b".
func score(user, input string) string {
	return `submitScore(input: {leaderboardId: "b", userId: "` + user + `", ` + input + `})`
}

// ranking reads a list of the standings of "b" as "1 ann 5, 2 bob 3", with each score as the reply spells it.
func ranking(client testkit.Client, standings, list string) string {
	reply := client.Must(`{ leaderboard(id: "b") { `+standings+` { rows: `+list+` { rank score user { id } } } } }`, nil)
	type row struct {
		Rank  int
		Score json.Number
		User  struct{ ID string }
	}
	var rows []string
	for _, r := range testkit.Get[[]row](client.T, reply, "leaderboard.standings.rows") {
		rows = append(rows, fmt.Sprint(r.Rank, " ", r.User.ID, " ", r.Score))
	}
	return strings.Join(rows, ", ")
}

func top(client testkit.Client) string { return ranking(client, "standings", "top") }

// viewed returns the items of a user's default history, newest first.
func viewed(client testkit.Client, user string, arguments ...string) string {
	reply := client.Must(`{ history(userId: "`+user+`") { views(first: 100 `+strings.Join(arguments, " ")+`) { nodes { itemId } } } }`, nil)
	var items []string
	for _, view := range testkit.Get[[]struct{ ItemID string }](client.T, reply, "history.views.nodes") {
		items = append(items, view.ItemID)
	}
	return strings.Join(items, " ")
}

// view is the field that records a user's view.
func view(user, item string, input ...string) string {
	return `recordView(input: {userId: "` + user + `", itemId: "` + item + `", ` + strings.Join(input, ", ") + `})`
}
