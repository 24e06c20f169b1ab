package trips_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func (l *lab) erasures(t *testing.T) {
	t.Run("101 leaderboards", func(t *testing.T) { l.erasure(t, 101, 15) })
	t.Run("1000 leaderboards", func(t *testing.T) { l.erasure(t, 1000, 30) })
}

func (l *lab) erasure(t *testing.T, boardCount, limit int) {
	store, boards := l.store(), numbered("b", boardCount)
	writer := store.Serve(t)
	createBoards(writer.Client, boards...)
	scoreOnEach(writer.Client, boards, "stayer", 1)
	l.requireTrips(t, limit, func(int) func() {
		scoreOnEach(writer.Client, boards, "leaver", 2)
		setNames(writer.Client, "leaver")
		writer.Must(`mutation {
			recordView(input: {userId: "leaver", itemId: "a"}) { __typename }
			setBanned(input: {leaderboardId: "b100", userId: "leaver", banned: true}) { banned }
		}`, nil)
		// A server need not have met the leaderboards that it erases from.
		eraser := store.Serve(t)
		return func() {
			eraser.Must(`mutation { eraseUser(userId: "leaver") { userId } }`, nil)
			eraser.Stop()
		}
	})
	dump := store.Dump(t)
	require.Empty(t, dump.Mentioning("leaver"))
	require.Len(t, dump.Mentioning("stayer"), 2*boardCount, "an entry and a stamp on each leaderboard")
}
