package store_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func (s suite) movement(t *testing.T) {
	zone := fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12) // midnight is far away there
	yesterday := time.Now().Add(-24 * time.Hour).UTC().Format(time.RFC3339)
	for ties, want := range map[string][]int{"FIRST_TO_REACH": {3, 1, 2, 0}, "SHARED": {3, 1, 1, 0}, "DENSE": {2, 1, 1, 0}} {
		store := s.Store()
		server := store.Serve(t).Client
		old := func(user, points string) string { return score(user, `score: `+points+`, at: "`+yesterday+`"`) }
		server.Mutate(
			`createLeaderboard(input: {id: "b", operator: SET, rankMovement: true, periods: [ALL_TIME, DAILY], ties: `+ties+`, timeZone: "`+zone+`"})`,
			old("erased", "9007199254740991"), old("ann", "100000000"), old("bob", "100000000"), old("cy", "0.000001"))
		store.ForgetToday(t, "b")
		server.Mutate(
			score("erased", "score: 5"), `eraseUser(userId: "erased")`, `setHidden(input: {leaderboardId: "b", userId: "ann", hidden: true})`,
			score("cy", "score: 4"), score("ann", "score: 3"), score("bob", "score: 2"), score("di", "score: -1"),
			`setHidden(input: {leaderboardId: "b", userId: "ann", hidden: false})`, `updateLeaderboard(input: {id: "b", name: "B"})`)
		for _, period := range []string{"ALL_TIME", "DAILY"} {
			var ranks []int
			reply := server.Must(`{ leaderboard(id: "b") { standings(period: `+period+`) { top { rankYesterday } } } }`, nil)
			for _, row := range testkit.Get[[]struct{ RankYesterday int }](t, reply, "leaderboard.standings.top") {
				ranks = append(ranks, row.RankYesterday)
			}
			require.Equal(t, want, ranks, "%s, %s", ties, period)
		}

		dump := store.Dump(t)
		require.Empty(t, dump.Mentioning("erased"))
		for _, part := range []string{":ALL_TIME:notes", ":ALL_TIME:places"} {
			require.Len(t, dump.Mentioning(part), 1)
			require.InDelta(t, 12, dump[dump.Mentioning(part)[0]].TTL.Hours(), 1.5, "it lasts until midnight")
		}
		server.Mutate(`updateLeaderboard(input: {id: "b", rankMovement: false})`)
		dump = store.Dump(t)
		require.Empty(t, append(dump.Mentioning(":notes"), dump.Mentioning(":places")...))
	}
}
