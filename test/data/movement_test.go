package data_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// movingBoard returns a store in whose leaderboard "b" the day began with ann at 9 and bob at 7.
func movingBoard(t *testing.T) *testkit.Store {
	store := testkit.SharedRedis(t)
	zone := fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12) // midnight is far away there
	create(t, store, `rankMovement: true, timeZone: "`+zone+`"`)
	must(t, store, "user,score,reachedAt\nann,9,2024-01-01T00:00:00Z\nbob,7,2024-01-02T00:00:00Z\n", "csv", "import", "b", "-")
	store.ForgetToday(t, "b")
	return store
}

func requireArrows(t *testing.T, store *testkit.Store, want string) {
	t.Helper()
	reply := ask(t, store, `{ leaderboard(id: "b") { rankMovement standings { top { score rankYesterday } } } }`)
	require.Equal(t, "true", reply.At("leaderboard.rankMovement"))
	require.JSONEq(t, want, reply.At("leaderboard.standings.top"))
}

func TestImportsAreChangesOfTodayAndBackupsLeaveTheNotesOut(t *testing.T) {
	t.Parallel()
	store := movingBoard(t)
	morning := must(t, store, "", "export", "-")
	must(t, store, "user,score\nbob,12\ncy,10\n", "csv", "import", "b", "-")
	requireArrows(t, store, `[{"score": 12, "rankYesterday": 2}, {"score": 10, "rankYesterday": null}, {"score": 9, "rankYesterday": 1}]`)

	evening, restored := must(t, store, "", "export", "-"), another(t, store)
	require.NotContains(t, evening, "yesterday")
	must(t, restored, evening, "import", "-")
	requireArrows(t, restored, `[{"score": 12, "rankYesterday": null}, {"score": 10, "rankYesterday": null}, {"score": 9, "rankYesterday": null}]`)
	require.Empty(t, restored.Dump(t).Mentioning(":notes"), "a restored leaderboard is new today")

	must(t, store, morning, "import", "-")
	requireArrows(t, store, `[{"score": 10, "rankYesterday": null}, {"score": 9, "rankYesterday": 1}, {"score": 7, "rankYesterday": 2}]`)
}

func TestAUsersExportHasWhatTheirEntryHadAtMidnight(t *testing.T) {
	t.Parallel()
	store := movingBoard(t)
	must(t, store, "user,score\nbob,12\ncy,10\n", "csv", "import", "b", "-")
	exportOf := func(user string) string {
		return testkit.Get[string](t, ask(t, store, `{ exportUser(userId: "`+user+`") }`), "exportUser")
	}
	require.Contains(t, exportOf("bob"), `"yesterday":{"score":7,"reachedAt":"2024-01-02T00:00:00Z"}`)
	require.NotContains(t, exportOf("ann")+exportOf("cy"), "yesterday")
	must(t, another(t, store), exportOf("bob"), "import", "-")
}

func TestApplyTurnsRankMovementOnAndOff(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		for _, isOn := range []string{"true", "false", "true"} {
			applied(t, store, "leaderboards:\n  - {id: b, operator: ADD, rankMovement: "+isOn+"}\n")
			require.Equal(t, isOn, ask(t, store, `{ leaderboard(id: "b") { rankMovement } }`).At("leaderboard.rankMovement"))
		}
	})
}
