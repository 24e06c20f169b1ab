package data_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// fillPrizes stores limits, sanctions, and final weeks of a league. In the first, "cheat" was
// hidden at the end, "b" has been removed since, and "c" is hidden now. Nothing has read the second.
var fillPrizes = `mutation($odd: ID!) {
	createLeaderboard(input: {id: "prize", operator: ADD, ties: SHARED, periods: [WEEKLY, ALL_TIME], tiebreakers: [{name: "fouls", order: LOWEST_FIRST}],
		league: {tiers: ["bronze", "silver"], size: 3, promote: 1, demote: 1}, limits: {min: 0, max: 100.5, perMinute: 1000}}) { __typename }
	submitScores(inputs: [` +
	play("prize", week1, `cheat 100, tiebreakers: [0], segments: ["DE"], metadata: "?"`, `a 9.3, tiebreakers: [1], segments: ["DE", $odd], metadata: "m\n"`,
		"b 7, tiebreakers: [0]", "c 7, tiebreakers: [0]", `d 7, tiebreakers: [0], metadata: ""`) +
	play("prize", week2, "e 1, tiebreakers: [0]", "a 2, tiebreakers: [0]") + `]) { __typename }
	cheat: setHidden(input: {leaderboardId: "prize", userId: "cheat", hidden: true, reason: "too \"good\"\n"}) { __typename }
	updateLeaderboard(input: {id: "prize", finalAfterSeconds: 3600}) { __typename }
	removeEntry(input: {leaderboardId: "prize", userId: "b"}) { __typename }
	c: setHidden(input: {leaderboardId: "prize", userId: "c", hidden: true}) { __typename }
	bot: setBanned(input: {leaderboardId: "prize", userId: "cheat", banned: true, reason: "bot"}) { __typename }
	plain: setBanned(input: {leaderboardId: "prize", userId: $odd, banned: true}) { __typename }
}`

// requirePrizes is for the fixtures of version 2, where a ban with no reason names no key. Every release must pass it.
func requirePrizes(t *testing.T, server testkit.Client) { requirePrizesBannedBy(t, server, "null") }

// requirePrizesBannedBy checks a store that holds fillPrizes, and changes it. It takes the JSON of who imposed the plain ban.
func requirePrizesBannedBy(t *testing.T, server testkit.Client, key string) {
	const read = `{ leaderboard(id: "prize") {
		finalAfterSeconds limits { min max perMinute }
		restrictions { nodes { user { id } ban { reason by } hiding { reason by } score(at: "2025-03-04T10:00:00Z") } }
		first: standings(at: "2025-03-04T10:00:00Z") {
			finalAt results { rank position score tiebreakers segments metadata reachedAt user { id } } top { rank user { id } }
		}
		second: standings(at: "2025-03-11T10:00:00Z") { results { user { id } } }
	} }`
	require.JSONEq(t, `{
		"finalAfterSeconds": 3600, "limits": {"min": 0, "max": 100.5, "perMinute": 1000},
		"restrictions": {"nodes": [
			{"user": {"id": "c"}, "ban": null, "hiding": {"reason": null, "by": "api-key"}, "score": 7},
			{"user": {"id": "cheat"}, "ban": {"reason": "bot", "by": "api-key"}, "hiding": {"reason": "too \"good\"\n", "by": "api-key"}, "score": 100},
			{"user": {"id": "}{a:b*[c] +%\\\"é"}, "ban": {"reason": null, "by": `+key+`}, "hiding": null, "score": null}]},
		"first": {
			"finalAt": "2025-03-10T01:00:00.000Z",
			"results": [
				{"rank": 1, "position": 1, "score": 9.3, "tiebreakers": [1], "segments": ["DE", "}{a:b*[c] +%\\\"é"], "metadata": "m\n",
					"reachedAt": "2025-03-04T10:00:00.000Z", "user": {"id": "a"}},
				{"rank": 2, "position": 4, "score": 7, "tiebreakers": [0], "segments": [], "metadata": "",
					"reachedAt": "2025-03-04T10:00:00.000Z", "user": {"id": "d"}}],
			"top": [{"rank": 1, "user": {"id": "a"}}, {"rank": 2, "user": {"id": "d"}}]},
		"second": {"results": [{"user": {"id": "a"}}, {"user": {"id": "e"}}]}
	}`, server.Must(read, nil).At("leaderboard"))

	shown := server.Must(`mutation {
		c: setHidden(input: {leaderboardId: "prize", userId: "c", hidden: false}) { hidden }
		setHidden(input: {leaderboardId: "prize", userId: "cheat", hidden: false}) { leaderboard { standings(at: "2025-03-04T10:00:00Z") {
			results { position } top { segments metadata } cohorts { entries { user { id } } }
		} } }
	}`, nil)
	require.JSONEq(t, `{
		"results": [{"position": 1}, {"position": 3}, {"position": 4}],
		"top": [
			{"segments": ["DE"], "metadata": "?"}, {"segments": ["DE", "}{a:b*[c] +%\\\"é"], "metadata": "m\n"},
			{"segments": [], "metadata": null}, {"segments": [], "metadata": ""}],
		"cohorts": [{"entries": [{"user": {"id": "cheat"}}, {"user": {"id": "a"}}]}, {"entries": [{"user": {"id": "c"}}, {"user": {"id": "d"}}]}]
	}`, shown.At("setHidden.leaderboard.standings"))
}

func TestPrizesSurviveARoundTripBetweenAllKindsOfStore(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		askOdd(t, from, fillPrizes)
		export, keys := must(t, from, "", "export", "-"), leaderboardKeys(t, from)
		// The first last a minute, and imported results have no need of the second.
		maps.DeleteFunc(keys, func(name string, _ testkit.Key) bool {
			return strings.Contains(name, ":pace:") || strings.HasSuffix(name, ":drift")
		})
		require.Contains(t, export, `{"final":{"leaderboardId":"prize","stretch":"WEEKLY:2025-03-10","totalCount":2}}`, "it freezes what is due")
		requirePrizesBannedBy(t, from.Serve(t).Client, `"api-key"`)
		for name, into := range map[string]*testkit.Store{"embedded": testkit.Embedded(t), "redis": testkit.SharedRedis(t)} {
			t.Run(name, func(t *testing.T) {
				for range 2 {
					require.Contains(t, must(t, into, export, "import", "-"), "2 bans, 2 hidings, 5 results, 2 final marks")
					require.ElementsMatch(t, recordsOf(export), recordsOf(must(t, into, "", "export", "-")))
					require.Equal(t, keys.Names(), leaderboardKeys(t, into).Names())
				}
				requirePrizesBannedBy(t, into.Serve(t).Client, `"api-key"`)
			})
		}
	})
}

func TestTheOrderOfAPrizesRecordsMeansNothing(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		askOdd(t, from, fillPrizes)
		records := recordsOf(must(t, from, "", "export", "-"))
		others := records[1+slices.IndexFunc(records, func(r string) bool { return strings.HasPrefix(r, `{"leaderboard":`) }):]
		for seed := range uint64(4) {
			rand.New(rand.NewPCG(seed, 0)).Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
			into := another(t, from)
			t.Log("seed", seed)
			must(t, into, version2Of(records...), "import", "-")
			requirePrizesBannedBy(t, into.Serve(t).Client, `"api-key"`)
		}
	})
}

const (
	finalBoard   = `,"endsAt":"2024-01-03T00:00:00Z","finalAfterSeconds":0`
	finalRecord  = `{"final":{"leaderboardId":"b","stretch":"ALL_TIME","totalCount":2}}`
	readsResults = `{ leaderboard(id: "b") { standings { results { rank user { id } } } } }`
)

func resultRecord(user string, score, position int) string {
	return with(strings.Replace(entryRecord("ALL_TIME", user, score, 1), "entry", "result", 1), fmt.Sprintf(`"position":%d,"rank":%[1]d`, position))
}

func TestAnImportNeverChangesAWinner(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		const want = `[{"rank":1,"user":{"id":"a"}},{"rank":2,"user":{"id":"z"}}]`
		first := version2Of(boardRecord(finalBoard), entryRecord("ALL_TIME", "a", 9, 1), entryRecord("ALL_TIME", "z", 7, 2))
		must(t, store, first, "import", "-")

		must(t, store, version2Of(boardRecord(finalBoard), entryRecord("ALL_TIME", "z", 99, 3), resultRecord("z", 99, 1), finalRecord), "import", "-")
		require.Equal(t, want, ask(t, store, readsResults).At("leaderboard.standings.results"))

		backup := must(t, store, "", "export", "-")
		ask(t, store, `mutation { removeEntry(input: {leaderboardId: "b", userId: "a"}) { removedCount } }`)
		must(t, store, backup, "import", "-")
		require.Equal(t, want, ask(t, store, readsResults).At("leaderboard.standings.results"), "a backup undoes a removal")
	})
}

func TestABadRecordOfAPrizeIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	t.Parallel()
	const hiding = `{"hiding":{"leaderboardId":"b","userId":"a"}}`
	board, result := boardRecord(finalBoard), resultRecord("a", 1, 2)
	must(t, testkit.Embedded(t), version2Of(board, result, finalRecord, hiding), "import", "-")

	// The last record of each is the bad one.
	for _, c := range []struct {
		message string
		records []string
	}{
		{"limits.max: must not be less than min", []string{boardRecord(`,"limits":{"min":2,"max":1}`)}},
		{"limits.perMinute: must be from 1", []string{boardRecord(`,"limits":{"perMinute":0}`)}},
		{"finalAfterSeconds: must be from 0", []string{boardRecord(`,"finalAfterSeconds":-1`)}},
		{"announcedUntil: goes only with finalAfterSeconds", []string{boardRecord(`,"announcedUntil":"2024-01-01T00:00:00Z"`)}},
		{"announcedUntil: is in the future", []string{with(board, `"announcedUntil":"2300-01-01T00:00:00Z"`)}},
		{"leaderboardId: no earlier line", []string{hiding}},
		{"userId: must", []string{board, edited(hiding, `"a"`, `""`)}},
		{"reason: ", []string{board, with(hiding, `"reason":"`+strings.Repeat("x", 513)+`"`)}},
		{"ban.reason: cannot be this number", []string{board, with(edited(hiding, "hiding", "ban"), `"reason":1`)}},
		{`stretch: ALL_TIME of leaderboard "b" is not final`, []string{boardRecord(""), result}},
		{`stretch: ALL_TIME of leaderboard "b" is not final`, []string{edited(board, "2024", "2300"), finalRecord}},
		{"position: must be from 1 to 2147483647", []string{board, resultRecord("a", 1, 0)}},
		{"rank: must be from 1 to 2", []string{board, edited(result, `"rank":2`, `"rank":3`)}},
		{"score: ", []string{board, edited(result, `"score":1,`, "")}},
		{`tiebreakers: leaderboard "b" has none`, []string{board, with(result, `"tiebreakers":[1]`)}},
		{"totalCount: is missing", []string{board, edited(finalRecord, `,"totalCount":2`, "")}},
	} {
		message := fmt.Sprintf("line %d: %s", 1+len(c.records), c.message)
		t.Run(message, func(t *testing.T) {
			refused(t, testkit.Embedded(t), message, "", "import", fileWith(t, version2Of(c.records...)))
		})
	}
}

func TestAnImportAddsNoWinnerToResultsThatWereEmpty(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		const ended = `,"endsAt":"2024-01-03T00:00:00Z"`
		must(t, store, exportOf(boardRecord(ended), entryRecord("ALL_TIME", "cheat", 9, 1)), "import", "-")
		ask(t, store, `mutation {
			removeEntry(input: {leaderboardId: "b", userId: "cheat"}) { removedCount }
			updateLeaderboard(input: {id: "b", finalAfterSeconds: 0}) { __typename }
		}`)
		must(t, store, version2Of(boardRecord(finalBoard), entryRecord("ALL_TIME", "cheat", 9, 1)), "import", "-")
		require.Equal(t, "[]", ask(t, store, readsResults).At("leaderboard.standings.results"))
	})
}
