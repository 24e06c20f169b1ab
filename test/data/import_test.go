package data_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const listRecord = `{"historyList":{"id":"default","capacity":5}}`

func TestABadFileIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	t.Parallel()
	board, entry := boardRecord(""), entryRecord("ALL_TIME", "a", 1, 1)
	whole := exportOf(board, entry)
	view := `{"view":{"listId":"default","userId":"a","itemId":"p","viewedAt":"2024-01-01T00:00:00Z","arrival":0}}`
	for message, file := range map[string]string{
		`line 3: the time "2024-01-01 10:00" is not an RFC 3339`: edited(whole, `2024-01-01T10:00:00Z`, `2024-01-01 10:00`),
		"the file is empty":                               "",
		"line 1: this is not a Topmost export":            "\x1f\x8b\x08",
		"has format 4, and this topmost reads up to 3":    edited(whole, `"version":1`, `"version":4,"new":true`),
		"truncated: it stops at line 3":                   headerLine + board + "\n" + entry + "\n",
		"line 4: the file is truncated":                   whole[:len(whole)-3],
		"counts 2 records, but the file has 1":            edited(whole, entry+"\n", ""),
		"line 5: more follows the end record":             whole + whole,
		"line 3: more follows the record":                 edited(whole, entry, entry+entry),
		"line 3: a line must hold exactly one record":     edited(whole, entry, "{}"),
		"line 3: it is longer than any record":            edited(whole, `"a"`, `"`+strings.Repeat("a", 2<<20)+`"`),
		`line 3: it is not a valid record: unknown field`: edited(whole, `"score"`, `"points"`),
		"line 3: it is not valid UTF-8":                   edited(whole, `"a"`, "\"\xe9\""),
		"line 3: score: is missing":                       edited(whole, `"score":1,`, ""),
		"line 3: entry.score: cannot be this string":      edited(whole, `"score":1`, `"score":"1"`),
		"line 3: score: must be a number within":          edited(whole, `"score":1`, `"score":1e16`),
		"line 3: userId: must not contain control":        edited(whole, `"a"`, `"a\n"`),
		"line 3: sequence: must be from 1":                edited(whole, `"sequence":1`, `"sequence":0`),
		"line 3: reachedAt: is in the future":             edited(whole, "2024-01-01T10", "9999-01-01T10"),
		`line 3: stretch: "WEEKLY:2024-01-01" is no`:      exportOf(board, entryRecord("WEEKLY:2024-01-01", "a", 1, 1)),
		"line 2: leaderboardId: no earlier line":          exportOf(entry, board),
		`line 3: id: leaderboard "b" is in the file`:      exportOf(board, board),
		"line 2: generation:":                             exportOf(boardRecord(`,"generation":"a:b"`)),
		"line 2: timeZone:":                               edited(whole, "UTC", "Mars"),
		"line 2: retentionSeconds: must be from 0":        exportOf(boardRecord(`,"retentionSeconds":2147483648`)),
		"line 3: listId: no earlier line":                 exportOf(board, view),
		"line 3: arrival: must be from 0 to 999":          exportOf(listRecord, strings.Replace(view, `"arrival":0`, `"arrival":1000`, 1)),
		"line 3: avatarUrl: must be an http":              exportOf(board, `{"profile":{"userId":"a","avatarUrl":"javascript:x"}}`),
		"line 3: url: must be an http":                    exportOf(listRecord, `{"item":{"listId":"default","itemId":"p","url":"//x"}}`),
	} {
		t.Run(message, func(t *testing.T) { refused(t, testkit.Embedded(t), message, "", "import", fileWith(t, file)) })
	}
}

func TestATruncatedPipeIsReportedAndARepeatFinishesIt(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		whole := exportOf(boardRecord(""), entryRecord("ALL_TIME", "a", 1, 1))
		code, _, stderr := try(t, store, whole[:strings.Index(whole, `{"end"`)], "import", "-")
		require.Equal(t, 1, code)
		require.Contains(t, stderr, "truncated: it stops at line 3, with no end record; up to 2 records were written")

		asWindowsSavesIt := "\ufeff" + strings.ReplaceAll(whole, "\n", "\r\n\r\n")
		must(t, store, asWindowsSavesIt, "import", "-")
		require.Equal(t, []string{"1 a 1"}, undated(ranking(t, store, "")))
	})
}

func TestImportReplacesCounterpartsAndLeavesTheRest(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		withNote := strings.Replace(entryRecord("ALL_TIME", "same-stamp", 6, 2), "}}", `,"metadata":"old"}}`, 1)
		must(t, store, exportOf(boardRecord(""), entryRecord("ALL_TIME", "a", 9, 1), withNote, entryRecord("ALL_TIME", "stays", 3, 3)), "import", "-")
		must(t, store, exportOf(boardRecord(""), entryRecord("ALL_TIME", "a", 5, 900), entryRecord("ALL_TIME", "same-stamp", 4, 2)), "import", "-")
		// The newcomer ties with a in score and time, so only the sequence puts it second.
		ask(t, store, `mutation { submitScore(input: {leaderboardId: "b", userId: "0", score: 5, at: "2024-01-01T10:00:00Z"}) { changed } }`)
		require.Equal(t, []string{"1 a 5", "1 0 5", "2 same-stamp 4", "3 stays 3"}, undated(ranking(t, store, "")))
		require.Equal(t, "3", ask(t, store, `{ leaderboard(id: "b") { standings { entry(userId: "stays") { rank } } } }`).At("leaderboard.standings.entry.rank"))
		require.Empty(t, store.Dump(t).Mentioning("old"))

		other := exportOf(listRecord, boardRecord(`,"name":"Other"`))
		refused(t, store, `line 3: id: leaderboard "b" exists with other settings`, "", "import", fileWith(t, other))
	})
}

func TestASecondImportLeavesRoundScoresAlone(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		file := exportOf(boardRecord(""), entryRecord("ALL_TIME", "a", 3e9, 1)) // 3e+9 to the embedded store
		must(t, store, file, "import", "-")
		once := contents(t, store)
		must(t, store, file, "import", "-")
		require.Equal(t, once, contents(t, store))
	})
}

func TestARunningServerShowsAnImportAtOnce(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	must(t, store, exportOf(boardRecord(""), entryRecord("ALL_TIME", "a", 1, 7)), "import", "-")
	server := store.Serve(t)
	const top = `{ leaderboard(id: "b") { standings { top { score } } } }`
	require.Equal(t, "1", server.Must(top, nil).At("leaderboard.standings.top.0.score"))
	events := server.Subscribe(t, testkit.SSE, `subscription { standings(leaderboardId: "b") { totalCount } }`, nil)
	events.Until("standings.totalCount", "1")

	must(t, store, exportOf(boardRecord(""), entryRecord("ALL_TIME", "z", 2, 1)), "import", "-")
	require.Equal(t, "2", server.Must(top, nil).At("leaderboard.standings.top.0.score"))
	events.Until("standings.totalCount", "2")
}

func TestASubscriberFollowsAnEmptyLeaderboardThroughARestore(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	server := store.Serve(t)
	server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, ties: DENSE, periods: [ALL_TIME, DAILY]})`)
	events := server.Subscribe(t, testkit.SSE, `subscription { standings(leaderboardId: "b") { totalCount } }`, nil)
	events.Until("standings.totalCount", "0")

	must(t, store, exportOf(boardRecord(`,"generation":"AAAAAAAAAAAA"`), entryRecord("ALL_TIME", "a", 1, 1)), "import", "-")
	require.Contains(t, must(t, store, "", "export", "-"), `"generation":"AAAAAAAAAAAA"`)
	events.Until("standings.totalCount", "1")
	server.Mutate(`submitScore(input: {leaderboardId: "b", userId: "z", score: 1})`)
	events.Until("standings.totalCount", "2")
}

func TestWhatHasExpiredIsLeftOutAndTheRestKeepsItsDeadline(t *testing.T) {
	const day = 24 * time.Hour
	ends := time.Now().UTC().Truncate(day).Add(10 * day)
	view := func(item string, at time.Time) string {
		return fmt.Sprintf(`{"view":{"listId":"default","userId":"a","itemId":%q,"viewedAt":%q,"arrival":0}}`, item, at.Format(time.RFC3339))
	}
	gone := func(record string) string { return strings.Replace(record, `"b"`, `"gone"`, 1) }
	file := exportOf(
		gone(boardRecord(`,"endsAt":"2024-02-01T00:00:00Z","retentionSeconds":60`)), gone(entryRecord("ALL_TIME", "a", 1, 1)),
		`{"ban":{"leaderboardId":"gone","userId":"a"}}`,
		boardRecord(`,"endsAt":"`+ends.Format(time.RFC3339)+`","retentionSeconds":86400`),
		entryRecord("ALL_TIME", "a", 1, 1), entryRecord("DAILY:2024-01-01", "a", 1, 1), `{"ban":{"leaderboardId":"b","userId":"a"}}`,
		`{"historyList":{"id":"default","capacity":5,"retentionSeconds":1728000}}`, view("old", ends.Add(-40*day)), view("new", ends.Add(-19*day)),
	)
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		require.Contains(t, must(t, store, file, "import", "-"),
			"Imported 1 leaderboard, 1 entry, 1 ban, 1 history list, 1 view. Left out what has expired: 1 leaderboard, 2 entries, 1 ban, 1 view.")
		dump := store.Dump(t)
		require.Empty(t, append(dump.Mentioning("gone"), dump.Mentioning("DAILY:")...))
		expiring := 0
		for name, key := range dump {
			if strings.HasPrefix(name, "{") {
				expiring++
				require.WithinDuration(t, ends.Add(day), time.Now().Add(key.TTL), time.Hour, name)
			}
		}
		require.Equal(t, 7, expiring, dump.Names())
	})
}

func TestAUsersOldExportChangesNoListOfTheOthers(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		configure := func(settings string) {
			ask(t, store, `mutation { configureHistoryList(input: {id: "default", `+settings+`}) { __typename } }`)
		}
		const (
			then = "capacity: 2, retentionSeconds: 86400, popularDays: 7"
			view = `mutation { recordView(input: {userId: "ann", itemId: "lamp"}) { __typename } }`
		)
		configure(then)
		ask(t, store, view)
		file := fileWith(t, must(t, store, "", "export", "-", "--user", "ann"))

		for _, change := range []string{"capacity: 3", "retentionSeconds: 3600", "popularDays: 6"} {
			configure(change)
			refused(t, store, "line 2: historyList: has histories in the store, under other settings", "", "import", file)
			configure(then)
		}
		require.Contains(t, must(t, store, "", "import", file), "Imported 1 history list, 1 view.\n", "the viewer record is skipped, but has not expired")

		unconfigured := another(t, store)
		ask(t, unconfigured, view)
		refused(t, unconfigured, `other settings: {"id":"default","capacity":1000}`, "", "import", file)
		ask(t, unconfigured, `mutation { eraseUser(userId: "ann") { found } }`)
		must(t, unconfigured, "", "import", file)
		require.Equal(t, "2", ask(t, unconfigured, `{ historyList { capacity } }`).At("historyList.capacity"))
	})
}
