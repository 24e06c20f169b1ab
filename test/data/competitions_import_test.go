package data_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const leagueRecord = `{"leaderboard":{"id":"b","order":"HIGHEST_FIRST","operator":"ADD","ties":"FIRST_TO_REACH","periods":["WEEKLY","ALL_TIME"],"timeZone":"UTC",` +
	`"league":{"tiers":["bronze","silver"],"size":3,"promote":1,"demote":1}}}`

// leagueWeek is the stretch of entryRecord's time.
const leagueWeek = "WEEKLY:2024-01-01"

func seated(user string, score, cohort int, tier string) string {
	return with(entryRecord(leagueWeek, user, score, 1), fmt.Sprintf(`"seat":{"cohort":%d,"tier":%q}`, cohort, tier))
}

func TestABadRecordOfACompetitionIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	t.Parallel()
	race := boardRecord(`,"tiebreakers":[{"name":"penalty","order":"LOWEST_FIRST"}]`)
	entry, player := entryRecord("ALL_TIME", "a", 1, 1), seated("a", 1, 1, "bronze")
	const (
		seat   = `{"seat":{"leaderboardId":"b","stretch":"WEEKLY:2024-01-01","userId":"a","cohort":1,"tier":"bronze"}}`
		cohort = `{"cohort":{"leaderboardId":"b","stretch":"WEEKLY:2024-01-01","cohort":1,"tier":"bronze","vacated":1}}`
		tier   = `{"tier":{"leaderboardId":"b","stretch":"WEEKLY:2024-01-01","userId":"a","tier":"bronze","next":"silver"}}`
		future = "WEEKLY:2300-01-01"
	)
	must(t, testkit.Embedded(t), version2Of(leagueRecord, player, seat, cohort, tier), "import", "-")

	// The last record of each is the bad one.
	for _, c := range []struct {
		message string
		records []string
	}{
		{`tiebreakers: leaderboard "b" needs one number for each`, []string{race, entry}},
		{`tiebreakers: leaderboard "b" needs one number for each`, []string{race, with(entry, `"tiebreakers":[1,2]`)}},
		{`tiebreakers: leaderboard "b" has none`, []string{boardRecord(""), with(entry, `"tiebreakers":[1]`)}},
		{"tiebreakers: must be a number within", []string{race, with(entry, `"tiebreakers":[1e16]`)}},
		{"entry.tiebreakers: cannot be this null", []string{race, with(entry, `"tiebreakers":[null]`)}},
		{"entry.tiebreakers: cannot be this string", []string{race, with(entry, `"tiebreakers":["1"]`)}},
		{"tiebreakers: must be one of", []string{edited(race, "LOWEST_FIRST", "UP")}},
		{"segments: has 5 elements", []string{boardRecord(""), with(entry, `"segments":["a","b","c","d","e"]`)}},
		{"segments: must not contain control", []string{boardRecord(""), with(entry, `"segments":["a\nb"]`)}},
		{"segments: must not have an empty element", []string{boardRecord(""), with(entry, `"segments":[""]`)}},
		{"dayStartsAtHour: must be from 0 to 23", []string{boardRecord(`,"dayStartsAtHour":24`)}},
		{"weekStartsOn: must be one of", []string{boardRecord(`,"weekStartsOn":"Sunday"`)}},
		{`stretch: "WEEKLY:2024-01-01" is no stretch`, []string{with(leagueRecord, `"weekStartsOn":"SUNDAY"`), player}},
		{"league.size: must be from 2", []string{edited(leagueRecord, `"size":3`, `"size":1`)}},
		{"latestPlayed: " + future + " is in the future", []string{with(leagueRecord, `"latestPlayed":"`+future+`"`)}},
		{`latestPlayed: leaderboard "b" has no league`, []string{boardRecord(`,"latestPlayed":"DAILY:2024-01-01"`)}},
		{`stretch: leaderboard "b" has no league`, []string{boardRecord(""), edited(player, leagueWeek, "DAILY:2024-01-01")}},
		{`stretch: leaderboard "b" has no league in ALL_TIME`, []string{leagueRecord, player, edited(seat, leagueWeek, "ALL_TIME")}},
		{"stretch: " + future + " is in the future", []string{leagueRecord, player, edited(player, leagueWeek, future)}},
		{"stretch: " + future + " is in the future", []string{leagueRecord, player, edited(tier, leagueWeek, future)}},
		{`tier: "gold" is not one of the league's tiers`, []string{leagueRecord, player, seated("z", 1, 2, "gold")}},
		{`tier: "gold" is not one of the league's tiers`, []string{leagueRecord, player, edited(cohort, "bronze", "gold")}},
		{`next: "gold" is not one of the league's tiers`, []string{leagueRecord, player, edited(tier, "silver", "gold")}},
		{"cohort: must be from 1", []string{leagueRecord, player, edited(seat, `"cohort":1,`, "")}},
		{"vacated: must be from 0", []string{leagueRecord, player, edited(cohort, `"vacated":1`, `"vacated":-1`)}},
		{"userId: must", []string{leagueRecord, player, edited(tier, `"a"`, `""`)}},
		{"leaderboardId: no earlier line", []string{tier}},
	} {
		message := fmt.Sprintf("line %d: %s", 1+len(c.records), c.message)
		t.Run(message, func(t *testing.T) {
			store := testkit.Embedded(t)
			refused(t, store, message, "", "import", fileWith(t, version2Of(c.records...)))
		})
	}
}

func TestAnImportTakesSegmentsAndTiebreakersAsTheAPIDoes(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, version2Of(
			boardRecord(`,"tiebreakers":[{"name":"penalty","order":"LOWEST_FIRST"}]`),
			with(entryRecord("ALL_TIME", "a", 1, 1), `"tiebreakers":[0],"segments":["FR","DE","FR"]`),
			with(entryRecord("ALL_TIME", "z", 1, 2), `"tiebreakers":[-0.0000001],"segments":["DE"]`),
		), "import", "-")
		reply := ask(t, store, `{ leaderboard(id: "b") { standings(segment: "DE") { top { rank tiebreakers segments } } } }`)
		require.Equal(t, `[{"rank":1,"tiebreakers":[0],"segments":["DE","FR"]},{"rank":1,"tiebreakers":[0],"segments":["DE"]}]`, reply.At("leaderboard.standings.top"))
	})
}

// cohortsOf returns the cohorts of leagueWeek, each as its tier and users.
func cohortsOf(t *testing.T, store *testkit.Store) (cohorts []string) {
	t.Helper()
	reply := ask(t, store, `{ leaderboard(id: "b") { standings(at: "2024-01-01T10:00:00Z") { cohorts { tier entries { user { id } } } } } }`)
	for _, c := range testkit.Get[[]cohort](t, reply, "leaderboard.standings.cohorts") {
		cohorts = append(cohorts, c.String())
	}
	return cohorts
}

// silverUsers returns the competitors whose tier is now silver.
func silverUsers(t *testing.T, store *testkit.Store) string {
	t.Helper()
	tiers := testkit.Get[map[string]string](t, ask(t, store, `{ leaderboard(id: "b") { `+forEachCompetitor("tier(userId: USER)")+` } }`), "leaderboard")
	return strings.Join(slices.DeleteFunc(slices.Clone(competitors), func(user string) bool { return tiers[user] != "silver" }), " ")
}

func TestAnImportIntoAPlayedLeagueNeitherOverfillsACohortNorMixesTiers(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, version2Of(leagueRecord,
			seated("a", 9, 1, "bronze"), seated("b", 7, 1, "bronze"), seated("c", 5, 2, "silver"), seated("d", 3, 2, "silver"), seated("e", 1, 2, "silver"),
		), "import", "-")
		require.Equal(t, "a c d", silverUsers(t, store))

		other := version2Of(leagueRecord,
			seated("f", 10, 1, "bronze"), // takes the last seat
			seated("g", 8, 1, "bronze"),  // finds it full
			seated("h", 6, 2, "bronze"),  // finds another tier there
			seated("i", 4, 3, "silver"),  // likewise, now that g has opened it
			seated("e", 4, 9, "silver"),  // keeps the seat in the same tier
			seated("b", 7, 4, "silver"),  // changes tier
			entryRecord(leagueWeek, "j", 2, 1),
		)
		must(t, store, other, "import", "-")
		require.Equal(t, []string{"bronze f a", "silver c e d", "bronze g h j", "silver b i"}, cohortsOf(t, store))
		require.Equal(t, "b c e f g i", silverUsers(t, store))

		once := contents(t, store)
		must(t, store, other, "import", "-")
		require.Equal(t, once, contents(t, store))
	})
}

func TestAnImportCannotSettleTheCurrentDay(t *testing.T) {
	t.Parallel()
	// Tomorrow begins in about twelve hours there.
	zone := fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12)
	location, err := time.LoadLocation(zone)
	require.NoError(t, err)
	tomorrow := "DAILY:" + time.Now().In(location).AddDate(0, 0, 1).Format(time.DateOnly)
	daily := strings.NewReplacer("WEEKLY", "DAILY", "UTC", zone).Replace(leagueRecord)
	refused(t, testkit.Embedded(t), tomorrow+" is in the future", version2Of(with(daily, `"latestPlayed":"`+tomorrow+`"`)), "import", "-")
}

func TestAnEntryWithNoSeatIsSeatedByAnEarlierTierRecord(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		const tier = `{"tier":{"leaderboardId":"b","stretch":"WEEKLY:2023-12-25","userId":"a","tier":"bronze","next":"silver"}}`
		must(t, store, version2Of(leagueRecord, tier, entryRecord(leagueWeek, "a", 1, 1)), "import", "-")
		require.Equal(t, []string{"silver a"}, cohortsOf(t, store))
	})
}

func TestAFilteredLeagueMayLackCohorts(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, version2Of(leagueRecord, seated("a", 9, 7, "silver"), seated("b", 7, 3, "bronze")), "import", "-")
		ask(t, store, `mutation { submitScores(inputs: [`+play("b", "2024-01-01T11:00:00Z", "c 3", "d 2", "e 1")+`]) { changed } }`)
		require.Equal(t, []string{"bronze b c d", "silver a", "bronze e"}, cohortsOf(t, store))
	})
}

func TestAnOlderExportTurnsNoTierBackAndReopensNoWeek(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, version2Of(leagueRecord, seated("a", 9, 1, "bronze"), seated("b", 7, 1, "bronze"), seated("c", 5, 1, "bronze")), "import", "-")
		older := must(t, store, "", "export", "-")
		ask(t, store, `mutation { submitScores(inputs: [`+play("b", week1, "c 2", "b 1")+`]) { changed } }`)
		require.Equal(t, "a c", silverUsers(t, store))

		must(t, store, older, "import", "-")
		require.Equal(t, "a c", silverUsers(t, store))
		late := ask(t, store, `mutation { submitScores(inputs: [`+play("b", "2024-01-01T11:00:00Z", "b 9")+`]) { changed } }`)
		require.Equal(t, "false", late.At("submitScores.0.changed"))
	})
}

func TestAnOlderExportChangesNoMoveThatIsSettledSince(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, version2Of(leagueRecord, seated("a", 5, 1, "bronze")), "import", "-")
		older := must(t, store, "", "export", "-")
		ask(t, store, `mutation { submitScores(inputs: [`+play("b", "2024-01-01T11:00:00Z", "b 9")+play("b", week1, "c 1")+`]) { changed } }`)
		require.Equal(t, "b c", silverUsers(t, store))

		must(t, store, older, "import", "-")
		require.Equal(t, "b c", silverUsers(t, store))
	})
}

func TestARoundTripOfALeagueOfMoreThanOneBatch(t *testing.T) {
	records := []string{leagueRecord}
	for i := range 1201 {
		records = append(records, with(entryRecord(leagueWeek, fmt.Sprint("u", i), i%7, i+1), fmt.Sprintf(`"segments":["s%d"]`, i%50)))
	}
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		must(t, from, version2Of(records...), "import", "-")
		export, into := must(t, from, "", "export", "-"), another(t, from)
		require.Equal(t, 401, strings.Count(export, `"next":"silver"`), "the best of each cohort")
		must(t, into, export, "import", "-")
		require.Equal(t, leaderboardKeys(t, from), leaderboardKeys(t, into))
	})
}

func TestAnImportThatRestoresAnEvictedHashFindsTheSegmentsAndHidingsThatOutlastedIt(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	create(t, store, "")
	server := store.Serve(t)
	score := func(input string) string { return `submitScore(input: {leaderboardId: "b", ` + input + `})` }
	server.Mutate(score(`userId: "ann", score: 1, segments: ["DE"]`), score(`userId: "bob", score: 2, segments: ["DE"]`))
	export := must(t, store, "", "export", "-")
	server.Mutate(score(`userId: "cy", score: 3, segments: ["DE"]`), `setHidden(input: {leaderboardId: "b", userId: "cy", hidden: true})`)

	require.NoError(t, store.Client.Del(t.Context(), store.Prefix+":{b:b}").Err())
	must(t, store, export, "import", "-")
	server.Mutate(score(`userId: "ann", score: 10`), score(`userId: "cy", score: 1`))
	require.Equal(t, []string{"1 ann 11", "2 bob 2"}, undated(ranking(t, store, `(segment: "DE")`)))
	server.Mutate(`eraseUser(userId: "bob")`, `eraseUser(userId: "cy")`)
	require.Empty(t, store.Dump(t).Mentioning("bob"))
	require.Empty(t, store.Dump(t).Mentioning("cy"))
}
