package faults_test

import (
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	viewsOfLamp   = `recordViews(inputs: [{userId: "a", itemId: "lamp"}, {userId: "b", itemId: "lamp"}, {userId: "c", itemId: "lamp"}])`
	viewersOfLamp = `{ historyList { viewersOf(itemIds: "lamp") } }`
)

func TestViewersAreAddedOnceWhenTheReplyIsLost(t *testing.T) {
	t.Parallel()
	proxy, _, store := throughProxy(t, "single")
	server := store.Serve(t)
	server.Mutate(`configureHistoryList(input: {id: "default", popularDays: 7})`)
	var sent atomic.Int32
	proxy.loseReplies(counting(`"mostUnknown"`, func(n int) bool {
		sent.Add(1)
		return n < 3
	}))
	server.Mutate(viewsOfLamp)
	testkit.Await(t, "the write to be repeated", func() bool { return sent.Load() >= 3 })
	server.Stop()
	require.Equal(t, "[3]", store.Serve(t).Must(viewersOfLamp, nil).At("historyList.viewersOf"))
}

func TestViewersThatCannotBeWrittenAreKeptForLater(t *testing.T) {
	t.Parallel()
	redis := testkit.StartRedis(t)
	store := redis.Store()
	server := store.Serve(t)
	server.Mutate(`configureHistoryList(input: {id: "default", popularDays: 7})`)
	// Only the keys of the counts are out of reach, as when their shard is down.
	require.NoError(t, redis.Client.Do(t.Context(), "acl", "setuser", "default", "resetkeys", "~"+store.Prefix+":[^{]*", "~"+store.Prefix+":{[^p]*").Err())
	server.Mutate(viewsOfLamp)
	testkit.Await(t, "a warning", func() bool { return strings.Contains(server.Output.String(), "cannot add to the counts") })
	require.NoError(t, redis.Client.Do(t.Context(), "acl", "setuser", "default", "allkeys").Err())
	testkit.Await(t, "the counts", func() bool { return server.Must(viewersOfLamp, nil).Shows("historyList.viewersOf", "[3]") })
}
