//go:build unix

package faults_test

import (
	"net/http"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestAnOutageLosesNothingAndEndsByItself(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string]struct {
		begin func(*testkit.Redis)
		end   func(*testkit.Redis) error
	}{
		"killed": {(*testkit.Redis).Kill, (*testkit.Redis).Start},
		"hung": {
			func(r *testkit.Redis) { r.Signal(syscall.SIGSTOP) },
			func(r *testkit.Redis) error { r.Signal(syscall.SIGCONT); return nil },
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			redis := testkit.StartRedis(t, "--appendonly", "yes", "--appendfsync", "always")
			server := redis.Store().Serve(t)
			ledger := startWriting(t, server.Client)
			live := followHistory(t, server.Client)

			outage.begin(redis)
			ledger.awaitFailures(writers)
			server.Fails("UNAVAILABLE", "leaderboard", `{ leaderboard(id: "red") { id } }`, nil)
			require.Equal(t, http.StatusServiceUnavailable, status(server.URL+"/readyz"))
			require.Equal(t, http.StatusOK, status(server.URL+"/healthz"))

			require.NoError(t, outage.end(redis))
			t.Log("writes resumed after", ledger.awaitWrites(1))
			ledger.awaitWrites(5)
			require.Equal(t, http.StatusOK, status(server.URL+"/readyz"))
			ledger.settle(server.Client)
			live.requireAlive(server.Client)
		})
	}
}

func TestFailoverResumesByItself(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"sentinel", "cluster"} {
		for name, signal := range map[string]syscall.Signal{"killed": syscall.SIGKILL, "hung": syscall.SIGSTOP} {
			t.Run(mode+" "+name, func(t *testing.T) {
				t.Parallel()
				top := testkit.StartTopology(t, testkit.Layout{Mode: mode, Failover: true})
				master, replica := top.Nodes[0], top.Nodes[len(top.Nodes)/2]
				store := top.Store()
				server := store.Serve(t)
				ledger := startWriting(t, server.Client)
				live := followHistory(t, server.Client)

				// Replication is asynchronous, so only what the replica has is safe.
				replicated, _ := ledger.read()
				offset := master.ReplicationOffset(t)
				await(t, "the replica to catch up", func() bool { return replica.ReplicationOffset(t) >= offset })
				master.Signal(signal)
				ledger.awaitFailures(1)
				promotion := await(t, "the promotion", func() bool { return replicationInfo(t, replica)["role"] == "master" })
				t.Log("promoted after", promotion, "and writes resumed", ledger.awaitWrites(1), "later")

				ledger.awaitWrites(10)
				scores := ledger.settleKeeping(server.Client, replicated)
				accounts, _ := ledger.read()
				for i, a := range accounts {
					require.InDelta(t, a.told, scores[i], float64(a.unsureSince), "%s was told of a score that is not stored", a.user)
				}
				live.requireAlive(server.Client)
				require.Equal(t, http.StatusOK, status(server.URL+"/readyz"))
				if signal == syscall.SIGKILL {
					store.Serve(t).Must(`{ leaderboards { nodes { id } } }`, nil) // a server can start without the dead node
				}
			})
		}
	}
}

func replicationInfo(t *testing.T, node *testkit.Redis) map[string]string {
	return node.Client.InfoMap(t.Context(), "replication").Val()["Replication"]
}
