package server_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// BenchmarkIdle gives the idle commands in docs/operations.md: how many more a second
// all nodes run with one server than their twins do with none. Each iteration is a second.
func BenchmarkIdle(b *testing.B) {
	endpoint := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"profiles": []}`)
	}))
	defer endpoint.Close()
	for _, c := range []struct {
		name   string
		layout testkit.Layout
		flags  []string
	}{
		{"single", testkit.Layout{Mode: "single"}, nil},
		{"profile-url", testkit.Layout{Mode: "single"}, []string{"--profile-url", endpoint.URL, "--profile-ttl", "5s"}},
		{"webhook", testkit.Layout{Mode: "single"}, []string{"--webhook-url", endpoint.URL, "--webhook-secret", "whsec_" + strings.Repeat("A", 32)}},
		{"cluster", testkit.Layout{Mode: "cluster"}, nil},
		{"sharded", testkit.Layout{Mode: "cluster", ShardedPubSub: true}, nil},
		{"sentinel", testkit.Layout{Mode: "sentinel"}, nil},
	} {
		for _, subscribers := range []int{0, 1, 200} {
			b.Run(fmt.Sprint(c.name, "/", subscribers), func(b *testing.B) {
				used, twin := testkit.StartTopology(b, c.layout), testkit.StartTopology(b, c.layout)
				subscribeIdly(b, used.Store().Spawn(b, c.flags...).Client, subscribers)
				before := commandsRun(b, used) - commandsRun(b, twin)
				for b.Loop() {
					time.Sleep(time.Second)
				}
				b.ReportMetric(float64(commandsRun(b, used)-commandsRun(b, twin)-before)/b.Elapsed().Seconds(), "commands/s")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

// subscribeIdly has every other subscriber follow a leaderboard of their own, and the rest a history.
func subscribeIdly(b *testing.B, server testkit.Client, subscribers int) {
	for i := range subscribers {
		id, query := testkit.Vars{"id": strconv.Itoa(i)}, `subscription($id: ID) { history(userId: $id) { totalCount } }`
		if i%2 == 0 {
			server.Must(`mutation($id: ID!) {
				createLeaderboard(input: {id: $id, operator: ADD}) { __typename }
				submitScore(input: {leaderboardId: $id, userId: $id, score: 1}) { entry { user { name } } }
			}`, id)
			query = `subscription($id: ID!) { standings(leaderboardId: $id) { top { user { name } } } }`
		}
		require.Empty(b, server.Subscribe(b, testkit.WebSocket, query, id).Next().Errors)
	}
}

func commandsRun(b *testing.B, top *testkit.Topology) (total int) {
	nodes := top.Nodes
	if top.Sentinel != nil {
		nodes = append([]*testkit.Redis{top.Sentinel}, nodes...)
	}
	for _, node := range nodes {
		count, err := strconv.Atoi(node.Client.InfoMap(b.Context(), "stats").Item("Stats", "total_commands_processed"))
		require.NoError(b, err)
		total += count
	}
	return total
}
