//go:build unix

package faults_test

import (
	"bytes"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// stall freezes every node for longer than a call may take by default.
func stall(top *testkit.Topology) {
	for _, node := range top.Nodes {
		node.Signal(syscall.SIGSTOP)
		time.AfterFunc(3*time.Second, func() { node.Signal(syscall.SIGCONT) })
	}
}

func TestLongerTimeoutsInTheURLWin(t *testing.T) {
	t.Parallel()
	for _, mode := range testkit.Modes {
		t.Run(mode+" dial_timeout", func(t *testing.T) {
			t.Parallel()
			// A frozen node's system still accepts a connection, so it takes TLS to hold up a dial.
			top := testkit.StartTopology(t, testkit.Layout{Mode: mode, CA: testkit.NewAuthority(t)})
			stall(top)
			server := top.WithOptions("dial_timeout=20s&skip_verify=true").Store().Spawn(t)
			server.Must(recordView, testkit.Vars{"user": "ada", "item": "i"})
		})
		t.Run(mode+" read_timeout", func(t *testing.T) {
			t.Parallel()
			top := testkit.StartTopology(t, testkit.Layout{Mode: mode})
			server := top.WithOptions("read_timeout=20s").Store().Spawn(t)
			ledger := startWriting(t, server.Client)
			stall(top)
			ledger.awaitWrites(3)
			ledger.settle(server.Client)
			_, failures := ledger.read()
			require.Zero(t, failures)
		})
	}
}

func TestRetryOptionsInTheURLNeverRepeatAWrite(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"single", "cluster"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			proxy, _, store := throughProxy(t, mode)
			server := store.Serve(t, "--redis-url", store.Flags[1]+"?max_retries=5&dialer_retries=3&read_timeout=10s")
			server.Must(`mutation { createLeaderboard(input: {id: "red", operator: ADD}) { __typename } }`, nil)
			score := testkit.Vars{"in": testkit.Vars{"leaderboardId": "red", "userId": "unlucky", "score": 1}}
			server.Must(addScore, score)

			proxy.loseReplies(func(request []byte) bool { return bytes.Contains(request, []byte("unlucky")) })
			server.Fails("UNAVAILABLE", "submitScore", addScore, score)
			proxy.loseReplies(nil)
			require.Equal(t, "3", server.Must(addScore, score).At("submitScore.entry.score"))
		})
	}
}
