package behaviour_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestDemoIsAddedOnceAndSurvivesARestart(t *testing.T) {
	const everything = `{
		leaderboards { nodes { id standings { totalCount top(viewerId: "u87") { rank score reachedAt isViewer user { id name avatarUrl } } } } }
		history(userId: "u87") { totalCount views { nodes { itemId viewedAt item { title } } } }
	}`
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t, "--demo")
		server.Must(`mutation {
			deleteLeaderboard(id: "speedrun") { deletedId }
			recordView(input: {userId: "u87", itemId: "p9"}) { view { itemId } }
		}`, nil)
		before := server.Must(everything, nil)
		require.Equal(t, "87", before.At("leaderboards.nodes.0.standings.top.50.rank"))
		require.Equal(t, `"Amber Otter"`, before.At("leaderboards.nodes.0.standings.top.0.user.name"))
		require.Equal(t, `"p9"`, before.At("history.views.nodes.0.itemId"))
		require.Equal(t, "45", before.At("history.totalCount"))

		require.Zero(t, server.Stop())
		require.JSONEq(t, string(before.Data), string(store.Serve(t, "--demo").Must(everything, nil).Data))
	})
}
