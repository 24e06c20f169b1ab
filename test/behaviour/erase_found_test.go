package behaviour_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/topmost/topmost/internal/testkit"
)

func TestEraseUserSaysWhetherItFoundAnything(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		server.Must(`mutation {
			createLeaderboard(input: {id: "arena", operator: SET}) { __typename }
			submitScore(input: {leaderboardId: "arena", userId: "scorer", score: 9}) { changed }
			setBanned(input: {leaderboardId: "arena", userId: "banned", banned: true}) { banned }
			updateProfile(input: {userId: "named", name: "A"}) { __typename }
			recordView(input: {userId: "viewer", itemId: "lamp"}) { __typename }
		}`, nil)
		erase := func(id string) string {
			return server.Must(`mutation($id: ID!) { eraseUser(userId: $id) { found } }`, testkit.Vars{"id": id}).At("eraseUser.found")
		}
		assert.Equal(t, "false", erase("mistyped"))
		for _, id := range []string{"scorer", "banned", "named", "viewer"} {
			assert.Equal(t, "true", erase(id), id)
			assert.Equal(t, "false", erase(id), id)
		}
	})
}
