package data_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func importArgs(flags ...string) []string {
	return append([]string{"csv", "import", "b", "-"}, flags...)
}

func TestCSVImportStopsAtASecondTable(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, "order: LOWEST_FIRST")
		refused(t, store, `line 6: another table starts here`, "JUNIORS\nname,finish\nana,41:10\nbea,DNF\n\nSENIORS\nname,finish\ncid,38:02",
			importArgs("--score-column", "finish", "--skip-unscored")...)
	})
}

func TestCSVImportAsksBeforeTheLongestDurationWins(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, "")
		const file = "user,score\na,1:02.5\nb,1:10"
		for _, message := range []string{`line 2: score "1:02.5" is a duration, and its order is HIGHEST_FIRST`, "--longest-wins"} {
			refused(t, store, message, file, importArgs()...)
		}
		importCSV(t, store, file, "--longest-wins")
		require.Equal(t, []string{"1 b 70", "2 a 62.5"}, undated(ranking(t, store, "")))

		store = another(t, store)
		create(t, store, `order: LOWEST_FIRST, tiebreakers: [{name: "lap", order: LOWEST_FIRST}, {name: "led", order: HIGHEST_FIRST}]`)
		const laps = "user,score,lap,led\na,9:00,1:01,2:00"
		refused(t, store, `tiebreaker "led": "2:00" is a duration, and its order is HIGHEST_FIRST`, laps, importArgs()...)
		importCSV(t, store, laps, "--longest-wins")
	})
}

func TestCSVImportAsksBeforeARowReplacesAnother(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, "")
		const file = "user,score\nsam,90\nkim,50\nsam,10"
		refused(t, store, `1 user is repeated: "sam" in ALL_TIME (lines 2, 4). An import sets scores and adds none up`, file, importArgs()...)
		refused(t, store, "--last-row-wins; nothing was written", file, importArgs("--dry-run")...)
	})
}

func TestCSVImportAsksWhichPeriodItsScoresAreFor(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, "periods: [ALL_TIME, WEEKLY]")
		ask(t, store, `mutation { submitScore(input: {leaderboardId: "b", userId: "a", score: 900}) { changed } }`)
		const message = `leaderboard "b" has [ALL_TIME WEEKLY], and nothing says which this score is for: choose one with --period, or set them all with --period each`
		refused(t, store, "line 2: "+message, "user,score\na,5", importArgs("--at", "2025-03-04")...)
		refused(t, store, "line 3: "+message, "user,score,period\na,5,weekly\nb,5,", importArgs()...)
		from := newSource(t)
		from.add("rank", map[string]float64{"a": 1000})
		refused(t, store, message, "", from.command("leaderboard", "b", "rank")...)

		importCSV(t, store, "user,score\na,5", "--period", "weekly", "--at", "2025-03-04")
		importCSV(t, store, "user,score,period\nb,7,weekly", "--period", "each", "--at", "2025-03-04")
		require.Equal(t, []string{"1 a 900", "2 b 7"}, undated(ranking(t, store, "")))
		require.Equal(t, []string{"1 b 7", "2 a 5"}, undated(ranking(t, store, `(period: WEEKLY, at: "2025-03-04T12:00:00Z")`)))
	})
}

func TestCSVImportRefusesATimeToCome(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, "periods: [WEEKLY]")
		refused(t, store, "line 2: the time 2205-03-04T00:00:00Z is in the future; add --no-time", "user,score,date\na,5,2205-03-04", importArgs()...)
		refused(t, store, "the time 2205-03-04T00:00:00Z is in the future", "user,score\na,5", importArgs("--at", "2205-03-04")...)
	})
}

func TestCSVImportPutsNoRowOfTomorrowIntoToday(t *testing.T) {
	t.Parallel()
	testkit.Simulate(t, time.Date(2025, 3, 3, 9, 0, 0, 0, time.UTC), func(t *testing.T, server *testkit.Simulation) {
		server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, periods: [DAILY, ALL_TIME], endsAt: "2025-03-04T06:00:00Z"})`)
		server.SkipTo(time.Now(), func() {
			const tomorrow = "user,score,date\nada,1,2025-03-04"
			refused(t, server.Store, "line 2: the time 2025-03-04T00:00:00Z is in the future", tomorrow, importArgs("--period", "each")...)
			refused(t, server.Store, "the time 2025-03-04T06:00:00Z is in the future", tomorrow+" 06:00", importArgs("--period", "all_time")...)
			importCSV(t, server.Store, tomorrow, "--period", "all_time")
			importCSV(t, server.Store, "user,score,date\nada,2,2025-03-03 23:59", "--period", "daily")
		})
		require.JSONEq(t, `{"day": {"top": [{"score": 2}]}, "all": {"top": [{"score": 1}]}}`, server.Must(`{ leaderboard(id: "b") {
			day: standings { top { score } } all: standings(period: ALL_TIME) { top { score } }
		} }`, nil).At("leaderboard"))
	})
}

func TestCSVImportTakesSegmentsAndTiebreakersUnderTheirOwnHeadings(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, `tiebreakers: [{name: "wins", order: HIGHEST_FIRST}]`)
		const file = `Name,Team,"Nat, or club",Pts,"1st, all races"` + "\nana,Gold,DE,7,1\nbea,Gold,,7,2\ncid,,\"Bonn, Beuel\",3,0"
		importCSV(t, store, file, "--segment-column", "team", "--segment-column", "from=Nat, or club", "--tiebreaker-column", "wins=1st, all races")
		require.JSONEq(t, `[{"tiebreakers": [2], "segments": ["Gold"]}, {"tiebreakers": [1], "segments": ["Gold", "from:DE"]},
			{"tiebreakers": [0], "segments": ["from:Bonn, Beuel"]}]`,
			ask(t, store, `{ leaderboard(id: "b") { standings { top { tiebreakers segments } } } }`).At("leaderboard.standings.top"))

		refused(t, store, `or choose with --tiebreaker-column "wins=HEADING"`, file, importArgs("--user-column", "name")...)
		for _, choice := range []string{"losses=Pts", "wins", "wins="} {
			refused(t, store, `must be NAME=HEADING, and the leaderboard's tiebreakers are ["wins"]`, file, importArgs("--tiebreaker-column", choice)...)
		}
		refused(t, store, `names two columns for "wins"`, file, importArgs("--tiebreaker-column", "wins=a", "--tiebreaker-column", "wins=b")...)
		refused(t, store, `must be HEADING or NAME=HEADING`, file, importArgs("--segment-column", "from=")...)
	})
}

func TestCSVExportHasTheSameColumnsAfterAHiding(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, "")
		ask(t, store, `mutation { submitScore(input: {leaderboardId: "b", userId: "a", score: 1}) { changed } }`)
		before := must(t, store, "", "csv", "export", "b")
		ask(t, store, `mutation {
			hide: setHidden(input: {leaderboardId: "b", userId: "a", hidden: true}) { hidden }
			show: setHidden(input: {leaderboardId: "b", userId: "a", hidden: false}) { hidden }
		}`)
		require.Equal(t, before, must(t, store, "", "csv", "export", "b"))
	})
}
