package data_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const threeDays = `leaderboards: [{id: b, operator: ADD, periods: [ROLLING, ALL_TIME], rollingDays: 3, endsAt: "2024-01-03T00:00:00Z"}]`

func TestABackupHoldsTheWindowsToCome(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		applied(t, store, threeDays)
		require.Equal(t, "There is nothing to change.", applied(t, store, threeDays))
		refused(t, store, "rollingDays cannot change from 3 to 7", edited(threeDays, "Days: 3", "Days: 7"), "apply", "-")
		ask(t, store, `mutation { submitScores(inputs: [
			{leaderboardId: "b", userId: "ann", score: 5, at: "2024-01-01T12:00:00Z"},
			{leaderboardId: "b", userId: "ann", score: 1, at: "2024-01-02T12:00:00Z"}]) { changed } }`)
		require.Contains(t, must(t, store, "", "csv", "export", "b", "--period", "rolling", "--periods-ago", "1"), "\n1,ann,,5,2024-01-01T12:00:00.000Z,ROLLING")
		refused(t, store, "a window to come", "", "csv", "export", "b", "--at", "2024-01-03")
		require.Equal(t, 4, strings.Count(must(t, store, "", "export", "--user", "ann", "-"), `"stretch":"ROLLING:`))

		export, restored := must(t, store, "", "export", "-"), another(t, store)
		must(t, restored, export, "import", "-")
		require.ElementsMatch(t, recordsOf(export), recordsOf(must(t, restored, "", "export", "-")))
		applied(t, restored, edited(threeDays, "01-03", "01-05"))
		require.Equal(t, []string{"1 ann 1"}, undated(ranking(t, restored, "(period: ROLLING)")))
		refused(t, store, "rollingDays is 3, not 4", edited(export, `"rollingDays":3`, `"rollingDays":4`), "import", "-")
	})
}

func TestTotalsStayOutOfWindows(t *testing.T) {
	t.Parallel()
	const byName, file = `ROLLING of leaderboard "b" cannot be set`, "user,score,time\nann,5,2024-01-02\n"
	store, from := testkit.SharedRedis(t), newSource(t)
	from.add("rank", map[string]float64{"bob": 2})
	applied(t, store, threeDays)
	refused(t, store, byName, file, "csv", "import", "b", "-", "--period", "rolling")
	refused(t, store, byName, "user,score,time,period\nann,5,2024-01-02,ROLLING\n", "csv", "import", "b", "-")
	refused(t, store, byName, "", from.command("leaderboard", "b", "rank", "--period", "rolling", "--at", "2024-01-02")...)

	code, stdout, stderr := try(t, store, file, "csv", "import", "b", "-")
	require.Zero(t, code, stderr)
	require.Contains(t, stdout+stderr, "ROLLING was left out")
	require.Equal(t, []string{"1 ann 5"}, undated(ranking(t, store, "(period: ALL_TIME)")))
	require.Empty(t, ranking(t, store, "(period: ROLLING)"))

	only := another(t, store)
	applied(t, only, edited(threeDays, ", ALL_TIME", ""))
	refused(t, only, byName, file, "csv", "import", "b", "-")
}
