// Package trips_test counts what requests cost Redis: round trips one after
// another, script calls, and reads that a cache could have saved.
package trips_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// lab is a single Redis or a cluster, which servers reach through a proxy.
type lab struct {
	proxy *proxy
	nodes []*testkit.Redis
	// proxied has the proxy's address.
	proxied testkit.Topology
}

// The cases share a lab, since a cluster takes seconds to form. They take turns,
// so that all traffic through the proxy belongs to one case.
func TestCosts(t *testing.T) {
	for _, mode := range []string{"single", "cluster"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			top := testkit.StartTopology(t, testkit.Layout{Mode: mode})
			l := &lab{proxy: newProxy(), nodes: top.Nodes, proxied: *top}
			l.proxied.URL = top.Through(t, l.proxy.tap)
			t.Run("the proxy", l.countsOnlyTripsThatFollowOneAnother)
			t.Run("reads", l.reads)
			t.Run("batches", l.batches)
			t.Run("histories", l.histories)
			t.Run("erasure", l.erasures)
			t.Run("sharing", l.sharing)
		})
	}
}

// store returns an empty key prefix behind the proxy.
func (l *lab) store() *testkit.Store { return l.proxied.Store() }

// holds are how long the proxy holds replies in each try.
var holds = []time.Duration{
	10 * time.Millisecond, 20 * time.Millisecond, 40 * time.Millisecond,
	80 * time.Millisecond, 160 * time.Millisecond, 160 * time.Millisecond,
}

// requireAtMost passes if any try counts no more than limit. A busy machine, a
// cache entry that has just expired and a script that Redis has yet to load can
// each raise a count, but nothing can lower one.
func requireAtMost(t *testing.T, limit int, what string, count func(try int) int) {
	t.Helper()
	var counts []int
	for try := range holds {
		counts = append(counts, count(try))
		if counts[try] <= limit {
			t.Logf("%s: %v", what, counts)
			return
		}
	}
	require.Failf(t, "too many "+what, "the limit is %d, and the tries took %v", limit, counts)
}

// requireTrips limits the round trips of a request. For each try, prepare does
// what is not counted, and returns the request.
func (l *lab) requireTrips(t *testing.T, limit int, prepare func(try int) (request func())) {
	t.Helper()
	requireAtMost(t, limit, "round trips", func(try int) int {
		// Far past the limit, an exact count is not worth the wait.
		return l.proxy.count(holds[try], limit+3, prepare(try))
	})
}

// scriptCalls returns how many scripts all nodes ran during work.
func (l *lab) scriptCalls(t *testing.T, work func()) (total int) {
	for _, node := range l.nodes {
		require.NoError(t, node.Client.ConfigResetStat(t.Context()).Err())
	}
	work()
	for _, node := range l.nodes {
		stats, err := node.Client.InfoMap(t.Context(), "commandstats").Result()
		require.NoError(t, err)
		for name, figures := range stats["Commandstats"] {
			if strings.HasPrefix(name, "cmdstat_eval") {
				var calls int
				_, err := fmt.Sscanf(figures, "calls=%d", &calls)
				require.NoError(t, err)
				total += calls
			}
		}
	}
	require.Positive(t, total, "no script ran")
	return total
}
