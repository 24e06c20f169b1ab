package data_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestALeagueTakesNoScoresUntilItsImportHasEnded(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, `periods: [WEEKLY], league: {tiers: ["bronze", "silver"], size: 3, promote: 1, demote: 0}`)
		ask(t, store, `mutation { submitScore(input: {leaderboardId: "b", userId: "a", score: 9, at: "2026-03-02T10:00:00Z"}) { changed } }`)
		whole := must(t, store, "", "export", "-")
		untilTiers, _, hasTiers := strings.Cut(whole, `{"tier":`)
		require.True(t, hasTiers)

		restored := another(t, store)
		code, _, stderr := try(t, restored, untilTiers, "import", "-")
		require.Equal(t, 1, code, stderr)

		const unfinished = `an import of leaderboard "b" is unfinished; wait for it, or repeat it if it failed`
		const score = `submitScore(input: {leaderboardId: "b", userId: "a", score: 1}) { leaderboard { tier(userId: "a") } }`
		server := restored.Serve(t)
		for _, write := range []string{score, `correctEntry(input: {leaderboardId: "b", userId: "a", period: WEEKLY, score: 1}) { previousScore }`} {
			errs := server.Post(`mutation { `+write+` }`, nil).Errors
			require.Len(t, errs, 1)
			require.Equal(t, "UNAVAILABLE", errs[0].Extensions.Code)
			require.Contains(t, errs[0].Message, unfinished)
		}
		server.Stop()
		refused(t, restored, unfinished, "user,score\na,1\n", "csv", "import", "b", "-")
		code, _, stderr = try(t, restored, "", "export", "-")
		require.Equal(t, 1, code)
		require.Contains(t, stderr, unfinished)

		must(t, restored, whole, "import", "-")
		require.Equal(t, `"silver"`, ask(t, restored, `mutation { `+score+` }`).At("submitScore.leaderboard.tier"))
	})
}

// reviewed is a league whose weeks of 2025 are not final.
const reviewed = `periods: [WEEKLY], finalAfterSeconds: 2000000000, league: {tiers: ["low", "high"], size: 3, promote: 1, demote: 0}`

// underReview plays two weeks, of which the first is still open. The cheat has been hidden, so two have left seats.
func underReview(t *testing.T, store *testkit.Store) {
	create(t, store, reviewed)
	ask(t, store, `mutation {
		submitScores(inputs: [`+play("b", "2025-03-03T12:00:00Z", "cheat 99", "b 1", "a 5")+play("b", "2025-03-10T12:00:00Z", "cheat 9", "a 2", "b 1")+`]) { changed }
		setHidden(input: {leaderboardId: "b", userId: "cheat", hidden: true}) { hidden }
	}`)
}

// movesOf returns the rows of the week of a date, each as "user tier>nextTier".
func movesOf(t *testing.T, store *testkit.Store, date string) string {
	t.Helper()
	type row struct {
		Tier, NextTier string
		User           struct{ ID string }
	}
	reply := ask(t, store, `{ leaderboard(id: "b") { standings(at: "`+date+`T12:00:00Z") { top { tier nextTier user { id } } } } }`)
	var rows []string
	for _, r := range testkit.Get[[]row](t, reply, "leaderboard.standings.top") {
		rows = append(rows, r.User.ID+" "+r.Tier+">"+r.NextTier)
	}
	return strings.Join(rows, ", ")
}

const showCheat = `mutation { setHidden(input: {leaderboardId: "b", userId: "cheat", hidden: false}) { hidden } }`

func TestAReviewGoesOnAfterARoundTrip(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		underReview(t, from)
		export, into := must(t, from, "", "export", "-"), another(t, from)
		for range 2 {
			must(t, into, export, "import", "-")
			require.Equal(t, leaderboardKeys(t, from), leaderboardKeys(t, into))
		}
		ask(t, into, showCheat)
		require.Equal(t, "cheat high>high, a low>high, b low>low", movesOf(t, into, "2025-03-10"), "a is back in the cohort of b")
		require.Equal(t, 4, strings.Count(must(t, into, "", "export", "-")+export, `"stretch":"WEEKLY:2025-03-10","cohort":`), "no cohort is new")
		ask(t, into, `mutation { eraseUser(userId: "cheat") { userId } }`)
		require.Empty(t, into.Dump(t).Mentioning("cheat"), "the seats that they left go too")
		refused(t, another(t, from), "left: must be from 1", "", "import", fileWith(t, edited(export, `"left":[`, `"left":[0,`)))

		must(t, from, must(t, from, "", "export", "-", "--user", "a"), "import", "-")
		require.Equal(t, "a high>high, b low>high", movesOf(t, from, "2025-03-10"))
	})
}

func TestAnImportGivesTheTiersThatItsReviewLeadsTo(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		underReview(t, from)
		records := recordsOf(must(t, from, "", "export", "-"))
		board := slices.IndexFunc(records, func(record string) bool { return strings.HasPrefix(record, `{"leaderboard":`) })
		others := slices.Delete(slices.Clone(records), board, board+1)
		slices.Reverse(others)
		backwards := another(t, from)
		must(t, backwards, version2Of(append(records[board:board+1:board+1], others...)...), "import", "-")
		require.Equal(t, "a high>high, b low>high", movesOf(t, backwards, "2025-03-10"))

		// An export under writes can hold a later week's seats from after a change that its earlier week lacks.
		torn := another(t, from)
		unhidden := slices.DeleteFunc(records, func(record string) bool { return strings.HasPrefix(record, `{"hiding":`) })
		must(t, torn, version2Of(unhidden...), "import", "-")
		require.Equal(t, "cheat low>high, a low>low, b low>low", movesOf(t, torn, "2025-03-03"))
		require.Equal(t, "high cheat", cohortOf(t, torn, "cheat", "2025-03-10"))
		require.Regexp(t, "^low a", cohortOf(t, torn, "a", "2025-03-10"))
	})
}

func TestMovesThatWereSettledWhenFinalSurviveARoundTrip(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		create(t, from, `periods: [WEEKLY], league: {tiers: ["low", "high"], size: 3, promote: 1, demote: 0}`)
		ask(t, from, `mutation {
			submitScores(inputs: [`+play("b", "2025-03-03T12:00:00Z", "cheat 99", "a 5")+`]) { changed }
			updateLeaderboard(input: {id: "b", finalAfterSeconds: 0}) { __typename }
		}`)
		unhidden := must(t, from, "", "export", "-")
		ask(t, from, `mutation { setHidden(input: {leaderboardId: "b", userId: "cheat", hidden: true}) { hidden } }`)
		into := another(t, from)
		must(t, into, must(t, from, "", "export", "-"), "import", "-")
		require.Equal(t, "a low>low", movesOf(t, into, "2025-03-03"))
		ask(t, into, showCheat)
		require.Equal(t, "cheat low>high, a low>low", movesOf(t, into, "2025-03-03"))
		require.Contains(t, must(t, into, "", "export", "-", "--user", "cheat"), `"seat":{"cohort":1,"tier":"low","nextTier":"high"}`)

		// An older export has no moves. Those of its latest week follow from the places, though that is final by now.
		older := another(t, from)
		must(t, older, regexp.MustCompile(`,"(unsettled":0|nextTier":"\w+")`).ReplaceAllString(unhidden, ""), "import", "-")
		require.Equal(t, "cheat low>high, a low>low", movesOf(t, older, "2025-03-03"))
	})
}

func TestCSVImportChangesWhoMovesDuringTheReview(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		underReview(t, store)
		out := must(t, store, "user,score,time\nb,6,2025-03-04\nb,1,2025-02-25", importArgs()...)
		require.Contains(t, out, "Left out 1 entry of settled standings")
		require.Equal(t, "a low>high, b high>high", movesOf(t, store, "2025-03-10"))
	})
}

func TestAnImpossibleReviewIsRefused(t *testing.T) {
	t.Parallel()
	played := with(leagueRecord, `"latestPlayed":"`+leagueWeek+`"`)
	open := with(played, `"finalAfterSeconds":2000000000`)
	for message, records := range map[string][]string{
		"unsettled: goes only with latestPlayed and finalAfterSeconds": {with(played, `"unsettled":2`)},
		"unsettled: is 0, but " + leagueWeek + " is not final":         {with(open, `"unsettled":0`)},
		"unsettled: must be from 0 to 2":                               {with(open, `"unsettled":3`)},
		`nextTier: "gold" is not one of the league's tiers`:            {played, edited(seated("a", 1, 1, "bronze"), `"bronze"`, `"bronze","nextTier":"gold"`)},
	} {
		refused(t, testkit.Embedded(t), message, "", "import", fileWith(t, version2Of(records...)))
	}
}

func TestAnImportChangesNoMoveThatResultsShow(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		other := another(t, store)
		for each, scores := range map[*testkit.Store][]string{store: {"x 99", "a 5"}, other: {"x 1", "a 5"}} {
			create(t, each, `periods: [WEEKLY], league: {tiers: ["low", "high"], size: 3, promote: 1, demote: 0}`)
			ask(t, each, `mutation {
				submitScores(inputs: [`+play("b", "2025-03-03T12:00:00Z", scores...)+`]) { changed }
				updateLeaderboard(input: {id: "b", finalAfterSeconds: 0}) { __typename }
			}`)
		}
		must(t, store, must(t, other, "", "export", "-"), "import", "-")
		require.JSONEq(t, `{"x": "high", "a": "low", "standings": {"results": [{"score": 99, "nextTier": "high"}, {"score": 5, "nextTier": "low"}]}}`,
			ask(t, store, `{ leaderboard(id: "b") {
				x: tier(userId: "x") a: tier(userId: "a") standings(at: "2025-03-03T12:00:00Z") { results { score nextTier } }
			} }`).At("leaderboard"))
	})
}
