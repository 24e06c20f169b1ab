package data_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	fortnights   = `periods: [SEASON, ALL_TIME], seasonDays: 14, startsAt: "2024-01-01T00:00:00Z"`
	firstSeason  = `(at: "2024-01-14T00:00:00Z")`
	secondSeason = `(at: "2024-01-15T00:00:00Z")`
)

func TestSeasonsGoInAndOutByEveryCommand(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		const file = `leaderboards: [{id: b, operator: ADD, ` + fortnights + `, league: {tiers: [low, high], size: 2, promote: 1, demote: 0}}]`
		applied(t, store, file)
		require.Equal(t, "There is nothing to change.", applied(t, store, file))
		refused(t, store, "seasonDays cannot change from 14 to 7", edited(file, "14", "7"), "apply", "-")
		refused(t, store, "startsAt: can change only while the leaderboard is UPCOMING", edited(file, "01-01", "01-02"), "apply", "-")

		must(t, store, "user,score,time,period\nann,5,2024-01-14,season\n", "csv", "import", "b", "-")
		from := newSource(t)
		from.add("rank", map[string]float64{"ann": 1, "bob": 2})
		from.adopted(store, from.command("leaderboard", "b", "rank", "--period", "season", "--at", "2024-01-15"))
		require.Contains(t, must(t, store, "", "csv", "export", "b", "--period", "season", "--at", "2024-01-28", "--periods-ago", "1"),
			"\n1,ann,,5,2024-01-14T00:00:00.000Z,SEASON")

		export, restored := must(t, store, "", "export", "-"), another(t, store)
		must(t, restored, export, "import", "-")
		require.ElementsMatch(t, recordsOf(export), recordsOf(must(t, restored, "", "export", "-")))
		require.Equal(t, []string{"1 ann 5"}, undated(ranking(t, restored, firstSeason)))
		require.Equal(t, []string{"1 bob 2", "2 ann 1"}, undated(ranking(t, restored, secondSeason)))
		require.Empty(t, ranking(t, restored, "(period: ALL_TIME)"))
	})
}

func TestAnImportStoresNoSeasonThatCouldNotBeRead(t *testing.T) {
	t.Parallel()
	store := testkit.Embedded(t)
	file := func(start, season string) string {
		board := edited(boardRecord(`,"seasonDays":14,"startsAt":"`+start+`T00:00:00Z"`), "DAILY", "SEASON")
		return fileWith(t, exportOf(board, entryRecord("SEASON:"+season, "ann", 1, 1)))
	}
	refused(t, store, "seasons of 14 days from 2024-01-02", "", "import", file("2024-01-02", "2024-01-01"))
	refused(t, store, "is before the first season, which begins on 2024-01-15", "", "import", file("2024-01-15", "2024-01-01"))
	refused(t, store, `can hold nothing while leaderboard "b" is UPCOMING`, "", "import", file("2200-01-01", "2200-01-01"))

	must(t, store, "", "import", file("2024-01-01", "2024-01-01"))
	refused(t, store, "exists with other settings: startsAt is", "", "import", file("2023-12-31", "2023-12-31"))
}
