package faults_test

import (
	"crypto/rand"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// follower is a subscription to a history that no writer touches.
type follower struct{ *testkit.Subscription }

func followHistory(t *testing.T, server testkit.Client) follower {
	f := follower{server.Subscribe(t, testkit.WebSocket, `subscription { history(userId: "watched") { views { nodes { itemId } } } }`, nil)}
	f.requireAlive(server)
	return f
}

// requireAlive records views through a server, and waits for their events. It
// takes two, as the first may ride on an event that was due already.
func (f follower) requireAlive(server testkit.Client) {
	for range 2 {
		item := rand.Text()
		server.Must(recordView, testkit.Vars{"user": "watched", "item": item})
		f.Until("history.views.nodes.0.itemId", strconv.Quote(item))
	}
}

func TestFlushingScriptsFailsNoCall(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"single", "cluster"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			top := testkit.StartTopology(t, testkit.Layout{Mode: mode})
			server := top.Store().Serve(t)
			ledger := startWriting(t, server.Client)
			for range 10 {
				for _, node := range top.Nodes {
					require.NoError(t, node.Client.ScriptFlush(t.Context()).Err())
				}
				ledger.awaitWrites(1)
			}
			ledger.settle(server.Client)
			_, failures := ledger.read()
			require.Zero(t, failures)
		})
	}
}

func TestCuttingPubSubLeavesNothingStale(t *testing.T) {
	t.Parallel()
	const (
		change = `mutation($text: String, $size: Int) {
			updateProfile(input: {userId: "watched", name: $text}) { user { id } }
			updateItems(inputs: [{itemId: "i", title: $text}]) { item { title } }
			configureHistoryList(input: {id: "other", capacity: $size}) { list { id } }
			recordView(input: {userId: "reader", itemId: "i"}) { view { itemId } }
		}`
		cached = `{
			user(id: "watched") { name }
			history(userId: "reader") { viewsOf(itemIds: ["i"]) { item { title } } }
			other: history(userId: "reader", listId: "other") { list { capacity } }
		}`
	)
	for _, how := range []string{"closed", "silent"} {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			proxy, top, store := throughProxy(t, "single")
			writer, reader := store.Serve(t), store.Serve(t)
			ledger := startWriting(t, writer.Client, reader.Client)
			live := followHistory(t, reader.Client)
			writer.Must(change, testkit.Vars{"text": "old", "size": 1})
			await(t, "the reader to cache the old values", func() bool { return len(reader.Post(cached, nil).Errors) == 0 })

			if how == "silent" {
				proxy.deafen()
			} else {
				require.Positive(t, top.Client.ClientKillByFilter(t.Context(), "type", "pubsub").Val())
			}
			writer.Must(change, testkit.Vars{"text": "new", "size": 2})
			changed := time.Now()
			// A read that begins after the promised second must be current, however slow the machine.
			late := make(chan testkit.Response, 1)
			time.AfterFunc(time.Second, func() {
				reply, _ := reader.Try(cached, nil) // without one, the comparison fails
				late <- reply
			})
			live.requireAlive(writer.Client)
			t.Log("the subscriber had heard two changes after", time.Since(changed).Round(time.Millisecond))
			require.JSONEq(t, `{"user": {"name": "new"}, "history": {"viewsOf": [{"item": {"title": "new"}}]}, "other": {"list": {"capacity": 2}}}`,
				string((<-late).Data))
			ledger.settle(reader.Client)
		})
	}
}

func TestAChannelThatRedisRefusedIsAskedForAgain(t *testing.T) {
	t.Parallel()
	redis := testkit.StartRedis(t)
	server := redis.Store().Serve(t)
	// With its heartbeat answered, the connection is never replaced.
	require.NoError(t, redis.Client.Do(t.Context(), "acl", "setuser", "default", "resetchannels", "&*:heartbeat").Err())
	live := follower{server.Subscribe(t, testkit.WebSocket, `subscription { history(userId: "watched") { views { nodes { itemId } } } }`, nil)}
	await(t, "Redis to refuse the channel", func() bool { return len(redis.Client.ACLLog(t.Context(), 1).Val()) > 0 })

	require.NoError(t, redis.Client.Do(t.Context(), "acl", "setuser", "default", "allchannels").Err())
	live.requireAlive(server.Client)
}
