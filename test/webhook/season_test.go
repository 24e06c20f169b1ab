package webhook_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestASeasonIsAnnouncedWhenItIsFinal(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		var r *receiver
		var dates string
		testkit.BeforeDeadline(t, func(t testing.TB, deadline time.Time) {
			r = startReceiver(t, inTurn())
			midnight, wait := yesterdayFinalSoonAfter(deadline)
			start := midnight.AddDate(0, 0, -3)
			dates = start.Format(`"startsAt":"2006-01-02T15:04:05.000Z",`) + midnight.Format(`"endsAt":"2006-01-02T15:04:05.000Z"`)
			emptyLike(t, store).Serve(t, r.flags...).Must(`mutation($wait: Int, $start: DateTime) {
				createLeaderboard(input: {id: "cup", operator: ADD, periods: [SEASON], seasonDays: 3, startsAt: $start, finalAfterSeconds: $wait}) { __typename }
				submitScores(inputs: [{leaderboardId: "cup", userId: "ada", score: 1, at: $start}, {leaderboardId: "cup", userId: "bob", score: 9}]) { __typename }
			}`, testkit.Vars{"wait": wait, "start": start})
		})
		announced := r.awaitAttempts("cup", 1)[0]
		require.Equal(t, "SEASON", announced.Data.Period)
		require.Equal(t, "1 ada", announced.winners())
		require.Contains(t, announced.body, dates)
	})
}
