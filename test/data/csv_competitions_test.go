package data_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestCSVCarriesTiebreakersAndSegments(t *testing.T) {
	const (
		settings = `tiebreakers: [{name: "time", order: LOWEST_FIRST}, {name: "Penalty (s)", order: LOWEST_FIRST}, {name: "=laps", order: HIGHEST_FIRST}]`
		header   = "rank,user,name,score,time,period,tiebreaker:time,Penalty (s),'=laps,segments\n"
		ann      = ",ann,,10,2025-03-05T00:00:00.000Z,ALL_TIME,58.4,0,3,country:FR\n"
		bob      = ",bob,,10,2025-03-04T00:00:00.000Z,ALL_TIME,83.456,-2,1,country:DE|guild:7\n"
		cy       = `,cy,,9,2025-03-04T00:00:00.000Z,ALL_TIME,1,0.123457,0,"'=1|""a|b""|country:DE"` + "\n"
		whole    = header + "1" + ann + "2" + bob + "3" + cy
		typed    = `player;points;date;=laps;penalty s;Time;Segments
bob;10;2025-03-04;1;-2;1:23,456;guild:7, country:DE, guild:7
ann;10;2025-03-05;3;0;58,4;country:FR
cy;9;2025-03-04;0;0,1234567;1;"country:DE|""a|b""|=1"`
	)
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		create(t, from, settings)
		summary := must(t, from, typed, "csv", "import", "b", "-")
		require.Contains(t, summary, `Rounded 1 tiebreaker to six decimals, such as 0.1234567 to 0.123457 for "cy".`)
		require.Contains(t, summary, `Read 1 duration as seconds, such as "1:23,456" as 83.456.`)
		require.Equal(t, `[{"tiebreakers":[1,0.123457,0],"segments":["=1","a|b","country:DE"]}]`,
			ask(t, from, `{ leaderboard(id: "b") { standings(segment: "a|b") { top { tiebreakers segments } } } }`).At("leaderboard.standings.top"))
		require.Equal(t, whole, must(t, from, "", "csv", "export", "b"))

		code, germans, stderr := try(t, from, "", "csv", "export", "b", "--segment", "country:DE")
		require.Zero(t, code, stderr)
		require.Equal(t, header+"1"+bob+"2"+cy, germans)
		require.Contains(t, stderr, `Exported 2 entries of "b", ALL_TIME, segment "country:DE".`)
		require.Equal(t, header, must(t, from, "", "csv", "export", "b", "--segment", "country"))
		refused(t, from, "segment: must not be empty", "", "csv", "export", "b", "--segment", "")

		require.Contains(t, must(t, from, germans, "csv", "import", "b", "-"), "changed 0 entries")
		into := another(t, from)
		create(t, into, settings)
		must(t, into, whole, "csv", "import", "b", "-")
		require.Equal(t, whole, must(t, into, "", "csv", "export", "b"))
	})
}

func TestCSVImportKeepsReplacesOrClearsSegments(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, "")
		in := func(segment string) []string { return undated(ranking(t, store, `(segment: "`+segment+`")`)) }

		must(t, store, "user,score,segments\na,1,", "csv", "import", "b", "-")
		require.Contains(t, must(t, store, "", "csv", "export", "b"), ",period,segments\n", "the columns do not depend on what is stored")

		must(t, store, "user,score,segments\na,1,x\nb,2,x\nc,3,x", "csv", "import", "b", "-")
		require.Contains(t, must(t, store, "", "csv", "export", "b"), ",period,segments\n")
		must(t, store, "user,score\na,4", "csv", "import", "b", "-")
		require.Equal(t, []string{"1 a 4", "2 c 3", "3 b 2"}, in("x"))

		require.Contains(t, must(t, store, "user,score,segments\nb,2,\nc,3,y", "csv", "import", "b", "-"), "changed 2 entries")
		require.Equal(t, []string{"1 a 4"}, in("x"))
		require.Equal(t, []string{"1 c 3"}, in("y"))
	})
}

func TestCSVImportWritesNothingIfATiebreakerOrSegmentIsWrong(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, `tiebreakers: [{name: "Penalty", order: LOWEST_FIRST}]`)
		refused(t, store, `no column for the tiebreaker "Penalty"`, "user,score\na,1", "csv", "import", "b", "-")
		for row, message := range map[string]string{
			"z,1,,x":                 `line 3: tiebreaker "Penalty" is missing`,
			"z,1,9007199254740992,x": "line 3: tiebreakers: must be a number within",
			"z,1,0,a|b|c|d|e":        "line 3: segments: has 5 elements; the most is 4",
			"z,1,0,a\tb":             "line 3: segments: must not contain control characters",
		} {
			refused(t, store, message, "user,score,penalty,segments\na,1,0,x\n"+row, "csv", "import", "b", "-")
		}
	})
}

func TestADateBelongsToThatDayOfTheLeaderboardsCalendar(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, `periods: [DAILY], timeZone: "Europe/Berlin", dayStartsAtHour: 4`)
		must(t, store, "user,score,date\ndated,3,2025-03-04\nundated,2,\nnight,1,2025-03-04 00:00", "csv", "import", "b", "-", "--at", "2025-03-04")
		require.Equal(t, []string{"1 dated 3 2025-03-04T03:00:00.000Z", "2 undated 2 2025-03-04T03:00:00.000Z"},
			ranking(t, store, `(at: "2025-03-04T12:00:00Z")`))
		require.Contains(t, must(t, store, "", "csv", "export", "b", "--at", "2025-03-04"), "\n1,dated,")
		require.Contains(t, must(t, store, "", "csv", "export", "b", "--at", "2025-03-03"), "\n1,night,")
	})
}
