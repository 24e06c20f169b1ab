package behaviour_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// countCommands returns how often Redis received each command from clients and scripts during work.
func countCommands(t *testing.T, node *testkit.Redis, work func()) map[string]int {
	require.NoError(t, node.Client.ConfigResetStat(t.Context()).Err())
	work()
	stats, err := node.Client.InfoMap(t.Context(), "commandstats").Result()
	require.NoError(t, err)
	counts := map[string]int{}
	for name, figures := range stats["Commandstats"] {
		var calls int
		_, err := fmt.Sscanf(figures, "calls=%d", &calls)
		require.NoError(t, err)
		counts[strings.TrimPrefix(name, "cmdstat_")] = calls
	}
	return counts
}

func TestAPageCostsOneBatchedProfileRead(t *testing.T) {
	t.Parallel()
	top := testkit.StartTopology(t, testkit.Layout{Mode: "single"})
	node, proxied := top.Nodes[0], *top
	var cardReads atomic.Int64
	proxied.URL = top.Through(t, func(client, redis io.Writer) (requests, replies testkit.WriterFunc) {
		return func(request []byte) (int, error) {
			if bytes.Contains(request, []byte("getrange")) {
				cardReads.Add(1)
			}
			return redis.Write(request)
		}, client.Write
	})
	server := proxied.Store().Serve(t)
	var ids []string
	for i := range 50 {
		ids = append(ids, fmt.Sprint("id", i))
		setProfileName(server.Client, ids[i], "Name")
	}
	rankProfiles(server.Client, ids...)
	annsHistory(server).view(ids...)
	list, err := json.Marshal(ids)
	require.NoError(t, err)

	// A write outdates its own card in the cache.
	var users, items string
	for _, id := range ids {
		users += fmt.Sprintf(`{userId: %q}`, id)
		items += fmt.Sprintf(`{itemId: %q}`, id)
	}
	outdateCards := `mutation { updateProfiles(inputs: [` + users + `]) { __typename } updateItems(inputs: [` + items + `]) { __typename } }`

	const standings, history = `{ leaderboard(id: "arena") { standings { %s } } }`, `{ history(userId: "ann") { %s } }`
	for _, c := range []struct{ root, rows string }{
		{standings, `top { ROW }`},
		{standings, `around(userId: "id25", above: 25, below: 24) { ROW }`},
		{standings, `among(userIds: ` + string(list) + `) { ROW }`},
		{standings, `entries { nodes { ROW } }`},
		{standings, `entries { edges { node { ROW } } }`},
		{standings, `entries { nodes { ROW } again: nodes { ROW } edges { ... on EntryEdge { node { ROW } } } }`},
		{history, `views(first: 50) { nodes { ROW } }`},
		{history, `views(first: 50) { edges { node { ROW } } }`},
		{history, `viewsOf(itemIds: ` + string(list) + `) { ROW }`},
	} {
		bare, joined := `rank user { id __typename name @skip(if: true) }`, `user { id } who: user { name avatarUrl attributes { key } }`
		if c.root == history {
			bare, joined = `itemId item @include(if: false) { title }`, `itemId item { title url }`
		}
		run := func(row string) map[string]int {
			query := fmt.Sprintf(c.root, strings.ReplaceAll(c.rows, "ROW", row))
			server.Must(query, nil) // loads scripts and settings
			server.Must(outdateCards, nil)
			cardReads.Store(0)
			return countCommands(t, node, func() { server.Must(query, nil) })
		}
		without, with := run(bare), run(joined)
		require.Zero(t, without["getrange"], c.rows)
		require.Equal(t, len(ids), with["getrange"], c.rows)
		require.Equal(t, without["get"], with["get"], c.rows)
		require.Equal(t, without["evalsha"], with["evalsha"], c.rows)
		require.EqualValues(t, 1, cardReads.Load(), "one pipeline reads all cards for %s", c.rows)
		require.LessOrEqual(t, without["evalsha"]+without["get"], 2, c.rows)
	}
	require.Zero(t, countCommands(t, node, func() { server.Must(`{ user(id: "id1") { id } }`, nil) })["getrange"])
}
