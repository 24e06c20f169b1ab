package trips_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestCountingAViewerRunsFiveMoreCommandsAndARepeatOne(t *testing.T) {
	t.Parallel()
	redis, users := testkit.StartRedis(t), numbered("u", 500)
	store := redis.Store()
	store.Serve(t).Mutate(`configureHistoryList(input: {id: "default", popularDays: 30})`)
	for _, commands := range []int{7 + 5, 7 + 1} {
		server := store.Serve(t)
		done := workOf(t, redis, func() {
			server.Must(recordViews, viewByEach(users, "a"))
			server.Stop() // which writes the counts
		})
		require.Equal(t, commands, done.commands/len(users), done.calls)
	}
}

func TestInventedItemsAreBoundedAndRealOnesAreNot(t *testing.T) {
	testkit.Heavy(t)
	t.Parallel()
	const most = 20_000
	redis := testkit.StartRedis(t)
	store := redis.Store()
	server := store.Serve(t)
	server.Mutate(`configureHistoryList(input: {id: "default", popularDays: 7})`, `updateItems(inputs: {itemId: "real", title: "Real"})`)
	today := testkit.Get[string](t, server.Must(`{ now }`, nil), "now")
	for _, user := range numbered("u", most/1000+2) {
		server.Must(recordViews, inputsFor(numbered(user+"-", 1000), func(_ int, id string) testkit.Vars {
			return testkit.Vars{"userId": user, "itemId": id, "viewedAt": today}
		}))
	}
	server.Stop()
	server = store.Serve(t)
	server.Must(recordViews, viewByEach(numbered("real", 3), "real"))
	server.Stop()
	require.Len(t, redis.Client.Keys(t.Context(), "*{p:default}:*:i:*").Val(), most+1)
	require.Equal(t, `[{"viewers":3}]`, store.Serve(t).Must(`{ historyList { popular { viewers } } }`, nil).At("historyList.popular"))
}
