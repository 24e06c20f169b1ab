//go:build unix

package faults_test

import (
	"crypto/rand"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// audience follows leaderboards and histories on every shard, through a server
// that does nothing else. So only pub/sub can tell that server of a change.
type audience struct {
	t         *testing.T
	writer    testkit.Client
	standings map[string]*testkit.Subscription
	histories map[string]*testkit.Subscription
	score     int
}

func gather(t *testing.T, store *testkit.Store) *audience {
	a := &audience{t: t, writer: store.Serve(t).Client, standings: map[string]*testkit.Subscription{}, histories: map[string]*testkit.Subscription{}}
	reader := store.Serve(t)
	for i, board := range boards {
		a.writer.Must(`mutation($id: ID!) { createLeaderboard(input: {id: $id, operator: SET}) { __typename } }`, testkit.Vars{"id": board})
		a.standings[board] = reader.Subscribe(t, testkit.SSE,
			`subscription($id: ID!) { standings(leaderboardId: $id) { top { score user { name } } } }`, testkit.Vars{"id": board})
		user := fmt.Sprint("u", i)
		a.histories[user] = reader.Subscribe(t, testkit.SSE,
			`subscription($id: ID) { history(userId: $id) { views { nodes { itemId } } } }`, testkit.Vars{"id": user})
	}
	a.requireHearing()
	return a
}

// requireHearing changes all that is followed, and waits for the events. It does
// so twice, as the first ones may have been due already.
func (a *audience) requireHearing() time.Duration {
	a.t.Helper()
	start := time.Now()
	for range 2 {
		a.score++
		item := rand.Text()
		for board := range a.standings {
			a.write(addScore, testkit.Vars{"in": testkit.Vars{"leaderboardId": board, "userId": "ada", "score": a.score}})
		}
		for user := range a.histories {
			a.write(recordView, testkit.Vars{"user": user, "item": item})
		}
		for _, live := range a.standings {
			live.Until("standings.top.0.score", strconv.Itoa(a.score))
		}
		for _, live := range a.histories {
			live.Until("history.views.nodes.0.itemId", strconv.Quote(item))
		}
	}
	return time.Since(start).Round(time.Millisecond)
}

func (a *audience) write(mutation string, variables testkit.Vars) {
	await(a.t, "a write to succeed", func() bool {
		reply, err := a.writer.Try(mutation, variables)
		return err == nil && len(reply.Errors) == 0
	})
}

// requireShardedAt waits until these masters hold all of the audience's sharded
// subscriptions. Events alone could also come from a server that keeps failing to subscribe.
func (a *audience) requireShardedAt(masters ...*testkit.Redis) {
	a.t.Helper()
	const lists = 1
	await(a.t, "each channel to be followed at its master", func() bool {
		var names []string
		for _, master := range masters {
			names = append(names, master.Client.PubSubShardChannels(a.t.Context(), "*").Val()...)
		}
		return len(names) == len(a.standings)+len(a.histories)+lists
	})
}

// publishedOnBus counts the pub/sub messages that nodes have sent each other.
func publishedOnBus(t *testing.T, top *testkit.Topology) (count int) {
	for _, node := range top.Nodes {
		info := node.Client.ClusterInfo(t.Context()).Val()
		require.Contains(t, info, "cluster_stats_messages_sent:")
		for _, match := range busCounter.FindAllStringSubmatch(info, -1) {
			sent, err := strconv.Atoi(match[1])
			require.NoError(t, err)
			count += sent
		}
	}
	return count
}

var busCounter = regexp.MustCompile(`cluster_stats_messages_publish(?:shard)?_sent:(\d+)`)

func TestShardedMessagesCostOtherShardsNothing(t *testing.T) {
	t.Parallel()
	for _, sharded := range []bool{false, true} {
		t.Run(fmt.Sprint("sharded ", sharded), func(t *testing.T) {
			t.Parallel()
			top := testkit.StartTopology(t, testkit.Layout{Mode: "cluster", ShardedPubSub: sharded})
			a := gather(t, top.Store())
			before := publishedOnBus(t, top)
			a.requireHearing()
			writes, otherShards := 2*(len(a.standings)+len(a.histories)), len(top.Nodes)-1
			if sharded {
				require.Equal(t, before, publishedOnBus(t, top))
				a.requireShardedAt(top.Nodes...)
			} else {
				require.Equal(t, before+writes*otherShards, publishedOnBus(t, top))
				for _, node := range top.Nodes {
					require.NotRegexp(t, "cmdstat_s(publish|subscribe|unsubscribe)", node.Client.Info(t.Context(), "commandstats").Val())
				}
			}

			a.writer.Must(`mutation { updateProfile(input: {userId: "ada", name: "Ada"}) { __typename } }`, nil)
			for _, live := range a.standings {
				live.Until("standings.top.0.user.name", `"Ada"`)
			}
		})
	}
}

func TestAnImportIsHeardWithOrWithoutShardedPubSub(t *testing.T) {
	t.Parallel()
	top := testkit.StartTopology(t, testkit.Layout{Mode: "cluster", ShardedPubSub: true})
	store := top.Store()
	a := gather(t, store)
	for score, flag := range map[string]string{"100": "--sharded-pubsub", "200": "--sharded-pubsub=false"} {
		before := publishedOnBus(t, top)
		code, _, stderr := testkit.Run(t, "user,score\nada,"+score, slices.Concat([]string{"csv", "import", boards[0], "-"}, store.Flags, []string{flag})...)
		require.Zero(t, code, stderr)
		a.standings[boards[0]].Until("standings.top.0.score", score)
		require.Equal(t, flag == "--sharded-pubsub", publishedOnBus(t, top) == before, flag)
	}
}

func TestShardedSubscriptionsFollowTheirSlots(t *testing.T) {
	t.Parallel()
	top := testkit.StartTopology(t, testkit.Layout{Mode: "cluster", ShardedPubSub: true})
	a := gather(t, top.Store())
	a.requireShardedAt(top.Nodes...)
	moveAll := func(from, to *testkit.Redis) {
		channels := from.Client.PubSubShardChannels(t.Context(), "*").Val()
		require.NotEmpty(t, channels)
		for _, channel := range channels {
			migrate(t, top, int(from.Client.ClusterKeySlot(t.Context(), channel).Val()), from, to, func() {})
		}
		t.Log("two changes were heard", a.requireHearing(), "after the move")
	}
	moveAll(top.Nodes[0], top.Nodes[1])
	a.requireShardedAt(top.Nodes[1], top.Nodes[2])
	moveAll(top.Nodes[1], top.Nodes[0]) // to a shard that has no listener by now
	a.requireShardedAt(top.Nodes[0], top.Nodes[2])

	// This connection has channels of several slots, which one command cannot restore.
	require.Positive(t, top.Nodes[0].Client.ClientKillByFilter(t.Context(), "type", "pubsub").Val())
	a.requireShardedAt(top.Nodes[0], top.Nodes[2])
	a.requireHearing()
}

func TestShardedSubscriptionsSurviveAFailover(t *testing.T) {
	t.Parallel()
	for name, cause := range map[string]func(t *testing.T, master, replica *testkit.Redis){
		"killed": func(_ *testing.T, master, _ *testkit.Redis) { master.Kill() },
		"hung":   func(_ *testing.T, master, _ *testkit.Redis) { master.Signal(syscall.SIGSTOP) },
		"planned": func(t *testing.T, _, replica *testkit.Redis) {
			require.NoError(t, replica.Client.ClusterFailover(t.Context()).Err())
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			top := testkit.StartTopology(t, testkit.Layout{Mode: "cluster", Failover: true, ShardedPubSub: true})
			master, replica := top.Nodes[0], top.Nodes[len(top.Nodes)/2]
			a := gather(t, top.Store())
			offset := master.ReplicationOffset(t)
			await(t, "the replica to catch up", func() bool { return replica.ReplicationOffset(t) >= offset })

			cause(t, master, replica)
			await(t, "the promotion", func() bool { return replicationInfo(t, replica)["role"] == "master" })
			t.Log("two changes were heard", a.requireHearing(), "after the promotion")
			a.requireShardedAt(replica, top.Nodes[1], top.Nodes[2])
			a.requireHearing()
		})
	}
}
