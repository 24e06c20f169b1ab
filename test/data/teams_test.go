package data_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const pastWeek = `at: "2024-01-01T12:00:00Z"`

// withTeams fills "b". In its past week, which is final, the teams no longer follow from the entries that are listed.
func withTeams(t *testing.T, store *testkit.Store) {
	server := store.Serve(t)
	defer server.Stop()
	score := func(input string) string {
		return `submitScore(input: {leaderboardId: "b", ` + pastWeek + `, ` + input + `})`
	}
	server.Mutate(
		`createLeaderboard(input: {id: "b", operator: ADD, periods: [ALL_TIME, WEEKLY], teamPrefix: "t:"})`,
		`setSegments(input: {leaderboardId: "b", userId: "idle", segments: ["t:red", "DE"]})`,
		`updateTeams(inputs: {id: "t:red", name: "=Red"})`,
		score(`userId: "ann", score: 4.5, segments: "t:red"`), score(`userId: "ann", score: 2, segments: "t:blue"`),
		score(`userId: "bob", score: 2, segments: "t:amber"`), score(`userId: "late", score: 8`),
		`setSegments(input: {leaderboardId: "b", userId: "late", segments: "t:red"})`,
		score(`userId: "shown", score: 1, segments: "t:green"`), score(`userId: "hidden", score: 3, segments: "t:grey"`),
		score(`userId: "erased", score: 1, segments: "t:red"`),
		`setHidden(input: {leaderboardId: "b", userId: "shown", hidden: true})`,
		`updateLeaderboard(input: {id: "b", finalAfterSeconds: 0})`,
		`setHidden(input: {leaderboardId: "b", userId: "shown", hidden: false})`,
		`setHidden(input: {leaderboardId: "b", userId: "hidden", hidden: true})`,
		`eraseUser(userId: "erased")`)
}

// teamsOf returns the rows of csv export --teams as "rank,team,name,score".
func teamsOf(t *testing.T, store *testkit.Store, flags ...string) string {
	file := must(t, store, "", append([]string{"csv", "export", "b", "--teams"}, flags...)...)
	rows, hasHeader := strings.CutPrefix(file, "rank,team,name,score,time,period\n")
	require.True(t, hasHeader, file)
	return strings.TrimSpace(regexp.MustCompile(`,20\d\d-.*\n`).ReplaceAllString(rows, " "))
}

func TestTeamsSurviveAnExport(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		withTeams(t, store)
		export, restored := must(t, store, "", "export", "-"), another(t, store)
		for _, each := range []*testkit.Store{restored, restored, store} {
			must(t, each, export, "import", "-")
			require.Equal(t, "1,t:red,'=Red,4.5 2,t:blue,,2 3,t:amber,,2 4,t:green,,1", teamsOf(t, each))
			require.Equal(t, "1,t:red,'=Red,5.5 2,t:grey,,3 3,t:blue,,2 4,t:amber,,2", teamsOf(t, each, "--period", "weekly", "--at", "2024-01-01"))
			require.ElementsMatch(t, strings.Split(export, "\n")[1:], strings.Split(must(t, each, "", "export", "-"), "\n")[1:])
		}

		ask(t, restored, `mutation {
			a: setHidden(input: {leaderboardId: "b", userId: "ann", hidden: true}) { hidden }
			b: setHidden(input: {leaderboardId: "b", userId: "hidden", hidden: false}) { hidden }
			submitScore(input: {leaderboardId: "b", userId: "idle", score: 9}) { changed }
		}`)
		require.Equal(t, "1,t:red,'=Red,9 2,t:grey,,3 3,t:amber,,2 4,t:green,,1", teamsOf(t, restored))
		require.Contains(t, ask(t, restored, `{ exportUser(userId: "ann") }`).At("exportUser"), `{\"teamId\":\"t:red\",\"score\":4.5}`)
	})
}

func TestACSVFileGivesItsRisesToTeams(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, `teamPrefix: "t:"`)
		ask(t, store, `mutation { setSegments(input: {leaderboardId: "b", userId: "cy", segments: "t:blue"}) { segments } }`)
		must(t, store, "user,score\ncy,1\n", "csv", "import", "b", "-")
		must(t, store, "user,score,segments\nann,10,t:red\nbob,4,t:red\n", "csv", "import", "b", "-")
		for range 2 {
			must(t, store, "user,score,segments\nann,13,t:blue\nbob,3,t:blue\n", "csv", "import", "b", "-")
			require.Equal(t, "1,t:red,,13 2,t:blue,,4", teamsOf(t, store))
		}
		refused(t, store, "a user can be in only one", "user,score,a,b\nann,1,red,blue\n",
			"csv", "import", "b", "-", "--segment-column", "t=a", "--segment-column", "t=b")
	})
}

func TestAnExportThatIsGivenATeamPrefixGetsTeams(t *testing.T) {
	store, restored := testkit.Embedded(t), testkit.Embedded(t)
	create(t, store, "")
	must(t, store, "user,score,segments\nann,10,t:red\nbob,4,t:red\n", "csv", "import", "b", "-")
	refused(t, store, `leaderboard "b" has no teams`, "", "csv", "export", "b", "--teams")
	must(t, restored, strings.Replace(must(t, store, "", "export", "-"), `"operator"`, `"teamPrefix":"t:","operator"`, 1), "import", "-")
	require.Equal(t, "1,t:red,,14", teamsOf(t, restored))
}

func TestAnImportRefusesWrongTeams(t *testing.T) {
	store, empty := testkit.Embedded(t), testkit.Embedded(t)
	withTeams(t, store)
	export := must(t, store, "", "export", "-")
	for _, c := range []struct{ from, to, message string }{
		{`"teamPrefix":"t:",`, ``, "has no teamPrefix"},
		{`{"teamId":"t:red"`, `{"teamId":"t:blue"`, `names "t:blue" twice`},
		{`{"teamId":"t:red"`, `{"teamId":"red"`, "does not start with"},
		{`"t:red","score":4.5}`, `"t:red"}`, "has no score"},
		{`"t:red","score":4.5}`, `"t:red","score":1e99}`, "must be a number within"},
		{`"ALL_TIME","teamId":"t:red"`, `"ALL_TIME","finalScore":1,"teamId":"t:red"`, "is not final"},
		{`"position":1,`, `"position":1,"shares":[],`, "is no field of a result"},
		{`["DE","t:red"]`, `["t:blue","t:red"]`, "only one"},
	} {
		require.Contains(t, export, c.from)
		refused(t, empty, c.message, "", "import", fileWith(t, strings.ReplaceAll(export, c.from, c.to)))
	}
}

func TestAnExportThatPassesFinalAtHasTheFinalTeams(t *testing.T) {
	t.Parallel()
	const users = 1000 // which fill the export's buffer before it comes to the teams
	for wait := 1; ; wait *= 2 {
		store := testkit.SharedRedis(t)
		server := store.Serve(t)
		var inputs strings.Builder
		for i := range users {
			fmt.Fprintf(&inputs, `{leaderboardId: "b", userId: "u%d", score: 1, segments: "t:red", metadata: %q}`, i, strings.Repeat("m", 200))
		}
		server.Mutate(fmt.Sprintf(`createLeaderboard(input: {id: "b", operator: ADD, teamPrefix: "t:", finalAfterSeconds: %d})`, wait),
			`submitScores(inputs: [`+inputs.String()+`])`, `submitScore(input: {leaderboardId: "b", userId: "lone", score: 1, segments: "t:blue"})`,
			`setHidden(input: {leaderboardId: "b", userId: "u0", hidden: true})`)
		server.EndSoon("b")
		code, export, errs := exportDuring(t, store, atFirst(func() {
			testkit.Await(t, "finalAt", func() bool {
				return server.Must(`{ leaderboard(id: "b") { standings { finalCount } } }`, nil).At("leaderboard.standings.finalCount") != "null"
			})
			for i := range 20 {
				server.Mutate(fmt.Sprintf(`eraseUser(userId: "u%d")`, i+1))
			}
		}))
		require.Zero(t, code, errs)
		if !strings.Contains(export, "teamsFinal") { // or a busy machine began it too late
			restored := another(t, store)
			must(t, restored, export, "import", "-")
			require.Equal(t, "1,t:red,,999 2,t:blue,,1", teamsOf(t, restored))
			return
		}
	}
}
