package store_test

import (
	"strconv"
	"testing"

	"github.com/topmost/topmost/internal/testkit"
)

// The reader does nothing but follow, so only pub/sub can tell it of a change.
func (s suite) pubSub(t *testing.T) {
	store := s.Store()
	writer, reader := store.Serve(t), store.Serve(t)
	// These lie on all three masters of a cluster.
	for _, id := range []string{"red", "green", "gold"} {
		writer.Mutate(`createLeaderboard(input: {id: "` + id + `", operator: SET})`)
		standings := reader.Subscribe(t, testkit.SSE, `subscription { standings(leaderboardId: "`+id+`") { top { score user { name } } } }`, nil)
		history := reader.Subscribe(t, testkit.WebSocket, `subscription { history(userId: "`+id+`") { totalCount list { capacity } } }`, nil)
		standings.Next()
		history.Next()
		// The first change may ride on an event that was due already.
		for _, n := range []string{"1", "2"} {
			writer.Mutate(`submitScore(input: {leaderboardId: "`+id+`", userId: "`+id+`", score: `+n+`})`, view(id, n))
			standings.Until("standings.top.0.score", n)
			history.Until("history.totalCount", n)
		}
		capacity := strconv.Itoa(10 * len(id))
		writer.Mutate(`updateProfile(input: {userId: "`+id+`", name: "New"})`, `configureHistoryList(input: {id: "default", capacity: `+capacity+`})`)
		standings.Until("standings.top.0.user.name", `"New"`)
		history.Until("history.list.capacity", capacity)

		writer.Mutate(`deleteLeaderboard(id: "` + id + `")`)
		standings.Until("standings", "null")
	}
}
