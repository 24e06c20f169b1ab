package data_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// applied applies a file, and returns what that prints ahead of the store's name.
func applied(t *testing.T, store *testkit.Store, file string, flags ...string) string {
	t.Helper()
	printed, _, _ := strings.Cut(must(t, store, file, append([]string{"apply", "-"}, flags...)...), "\nStore: ")
	return printed
}

func TestADryRunCreatesNoDataFolder(t *testing.T) {
	t.Parallel()
	parent, source := t.TempDir(), testkit.StartRedis(t)
	store := &testkit.Store{Flags: []string{"--data-dir", filepath.Join(parent, "data")}}
	require.Contains(t, applied(t, store, `leaderboards: [{id: b, operator: ADD}]`, "--dry-run"), "Dry run: 1 change")
	_, _, complaint := testkit.Run(t, "user,score\nann,1\n", append([]string{"csv", "import", "b", "-", "--dry-run"}, store.Flags...)...)
	require.Contains(t, complaint, `there is no leaderboard "b"`)
	require.NoError(t, source.Client.Do(t.Context(), "zadd", "seen:ann", 1.7e12, "film").Err())
	must(t, store, "", "adopt", "history", "default", "--from", source.URL(), "--key", "seen:*", "--dry-run")
	left, err := os.ReadDir(parent)
	require.NoError(t, err)
	require.Empty(t, left)
}

func TestApplyCreatesWhatTheAPIWould(t *testing.T) {
	// As YAML, this is also a GraphQL input.
	const settings = `{id: "b", name: "R&D", order: LOWEST_FIRST, operator: BEST, tiebreakers: [{name: "Penalty", order: LOWEST_FIRST}],
	  ties: DENSE, periods: [WEEKLY, ALL_TIME], timeZone: "Asia/Tokyo", dayStartsAtHour: 4, weekStartsOn: SUNDAY,
	  startsAt: "2020-01-01T09:00:00.0005+09:00", endsAt: "2120-01-01T00:00:00Z", finalAfterSeconds: 60, retentionSeconds: 86400, clientWrites: true,
	  limits: {min: -0.0, max: 9.12345678, perMinute: 5}, league: {tiers: ["low", "high"], size: 10, promote: 2, demote: 3}}`
	const plain = `{id: "plain", operator: ADD, order: null, limits: {}}`
	const file = `{leaderboards: [` + settings + `, ` + plain + `], historyLists: [{id: films, retentionSeconds: 60}, {id: default}]}`
	const lines = "Create leaderboard \"b\".\nCreate leaderboard \"plain\".\nCreate history list \"films\".\n"
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		require.Equal(t, lines+"Dry run: 3 changes, and nothing was written.", applied(t, store, file, "--dry-run"))
		require.Empty(t, store.Dump(t))
		require.Equal(t, lines+"Made 3 changes.", applied(t, store, file))
		written := store.Dump(t).Timeless()
		require.Contains(t, written, "format")
		require.Equal(t, "There is nothing to change.", applied(t, store, file))
		require.Equal(t, written, store.Dump(t).Timeless())

		// Any other setting would make these a CONFLICT.
		ask(t, store, `mutation { b: createLeaderboard(input: `+settings+`) { __typename } createLeaderboard(input: `+plain+`) { __typename } }`)
		require.JSONEq(t, `[{"id": "default", "capacity": 1000, "retentionSeconds": null}, {"id": "films", "capacity": 1000, "retentionSeconds": 60}]`,
			ask(t, store, `{ historyLists { id capacity retentionSeconds } }`).At("historyLists"))
	})
}

func TestApplyChangesOnlyWhatTheFileGives(t *testing.T) {
	const file = `
leaderboards:
  - {id: b, operator: ADD, name: New, endsAt: null, ties: null}
historyLists:
  - {id: films, capacity: 5}
`
	const lines = `Update leaderboard "b": name from "Old" to "New"; endsAt from "2120-01-01T00:00:00Z" to null.
Update history list "films": capacity from 7 to 5.
`
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, `name: "Old", order: LOWEST_FIRST, periods: [DAILY], endsAt: "2120-01-01T00:00:00Z", clientWrites: true, limits: {max: 9}`)
		ask(t, store, `mutation {
			submitScore(input: {leaderboardId: "b", userId: "ann", score: 1, at: "2024-01-01T00:00:00Z"}) { changed }
			createLeaderboard(input: {id: "other", operator: SET}) { __typename }
			configureHistoryList(input: {id: "films", capacity: 7, retentionSeconds: 60}) { __typename }
		}`)
		before := store.Dump(t).Timeless()
		require.Equal(t, lines+"Dry run: 2 changes, and nothing was written.", applied(t, store, file, "--dry-run"))
		require.Equal(t, before, store.Dump(t).Timeless())

		require.Equal(t, lines+"Made 2 changes.", applied(t, store, file))
		require.JSONEq(t, `{
			"b": {"name": "New", "order": "LOWEST_FIRST", "endsAt": null, "clientWrites": true, "limits": {"max": 9}, "standings": {"totalCount": 1}},
			"other": {"id": "other"},
			"historyLists": [{"capacity": 1000, "retentionSeconds": null}, {"capacity": 5, "retentionSeconds": 60}]
		}`, string(ask(t, store, `{
			b: leaderboard(id: "b") { name order endsAt clientWrites limits { max } standings(at: "2024-01-01T00:00:00Z") { totalCount } }
			other: leaderboard(id: "other") { id }
			historyLists { capacity retentionSeconds }
		}`).Data))
	})
}

func TestApplyKeepsAVisibilityThatTheFileLeavesOut(t *testing.T) {
	t.Parallel()
	store := testkit.Embedded(t)
	create(t, store, `visibility: RESTRICTED`)
	require.Equal(t, "Update leaderboard \"b\": cacheSeconds from null to 5.\nMade 1 change.",
		applied(t, store, `leaderboards: [{id: b, operator: ADD, cacheSeconds: 5}]`))
	require.Equal(t, "Update leaderboard \"b\": visibility from \"RESTRICTED\" to \"PUBLIC\".\nMade 1 change.",
		applied(t, store, `leaderboards: [{id: b, operator: ADD, visibility: PUBLIC}]`))
	require.JSONEq(t, `{"visibility": "PUBLIC", "cacheSeconds": 5}`, ask(t, store, `{ leaderboard(id: "b") { visibility cacheSeconds } }`).At("leaderboard"))
}

func TestApplyWritesNothingIfAnyPartIsRefused(t *testing.T) {
	tooManyLists := "historyLists:"
	for i := range 1000 {
		tooManyLists += fmt.Sprintf("\n- id: l%d", i)
	}
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, `periods: [DAILY], ties: SHARED`)
		ask(t, store, `mutation { submitScore(input: {leaderboardId: "b", userId: "ann", score: 1, at: "2024-01-01T00:00:00Z"}) { changed } }`)
		for rest, message := range map[string]string{
			`- {id: b, operator: SET}`:                                                    `line 3: leaderboard "b": operator cannot change from "ADD" to "SET"; that takes a new id; nothing was written`,
			`- {id: b, operator: ADD, ties: null}`:                                        `ties cannot change from "SHARED" to "FIRST_TO_REACH"`,
			`- {id: b, operator: ADD, dayStartsAtHour: 4}`:                                `dayStartsAtHour cannot change from 0 to 4`,
			`- {id: b, operator: ADD, startsAt: 2020-01-01T00:00:00Z}`:                    `"b": startsAt: can change only while`,
			`- {id: b, operator: ADD, retentionSeconds: 60}`:                              `"b": apply deletes no standings, so use updateLeaderboard, where deleteExpired must be true for this update, which would delete 1 standings`,
			`- {id: b, operator: ADD, endsAt: 2024-02-01T00:00:00Z, retentionSeconds: 1}`: `would delete the whole leaderboard`,
			`- {id: c, operator: ADD, timeZone: Mars}`:                                    `line 3: leaderboard "c": timeZone: "Mars" is not`,
			`- {id: "", operator: ADD}`:                                                   `line 3: leaderboard "": id: must not be empty`,
			`historyLists: [{id: films, capacity: 0}]`:                                    `line 3: history list "films": capacity: must be from 1`,
			`historyLists: [{id: ""}]`:                                                    `line 3: history list "": id: must not be empty`,
			tooManyLists:                                                                  `history list "l999": a store has at most 1000 history lists`,
		} {
			file := "leaderboards:\n- {id: first, operator: ADD}\n" + rest
			refused(t, store, message, file, "apply", "-")
			refused(t, store, message, file, "apply", "-", "--dry-run")
		}
	})
}

func TestApplyWaitsForAnUnfinishedImport(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		source := another(t, store)
		create(t, source, `finalAfterSeconds: 0`)
		ask(t, source, `mutation { submitScore(input: {leaderboardId: "b", userId: "ann", score: 1}) { changed } }`)
		export := strings.TrimSpace(must(t, source, "", "export", "-"))
		code, _, _ := try(t, store, export[:strings.LastIndex(export, "\n")], "import", "-")
		require.Equal(t, 1, code)
		refused(t, store, `an import of leaderboard "b" is unfinished`, `leaderboards: [{id: a, operator: ADD}, {id: b, operator: ADD, name: B}]`, "apply", "-")
	})
}

func TestApplyDoesNotBeginAnExpiredEventAgain(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		require.Equal(t, "Skip leaderboard \"cup\", which has expired.\nThere is nothing to change.",
			applied(t, store, `leaderboards: [{id: cup, operator: ADD, endsAt: 2024-01-01T00:00:00Z, retentionSeconds: 60}]`))
		require.Empty(t, store.Dump(t))
	})
}

func TestSeveralDeploysApplyAtOnceBesideAServer(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	server := store.Serve(t)
	var deploys sync.WaitGroup
	for _, setting := range []string{"name: B", "name: B", "clientWrites: true", "retentionSeconds: 60"} {
		file := "historyLists: [{id: films, capacity: 5}]\nleaderboards:"
		for i := range 20 {
			file += fmt.Sprintf("\n- {id: %d, operator: ADD, %s}", i, setting)
		}
		deploys.Go(func() {
			code, _, stderr := try(t, store, file, "apply", "-")
			assert.Zero(t, code, stderr)
		})
	}
	deploys.Wait()
	const each = `{"name": "B", "clientWrites": true, "retentionSeconds": 60}`
	require.JSONEq(t, "["+strings.Repeat(each+",", 19)+each+"]",
		server.Must(`{ leaderboards { nodes { name clientWrites retentionSeconds } } }`, nil).At("leaderboards.nodes"))
}

func TestApplyLeavesAnEmbeddedStoreToItsServer(t *testing.T) {
	t.Parallel()
	store := testkit.Embedded(t)
	server := store.Serve(t)
	code, _, stderr := try(t, store, `leaderboards: [{id: b, operator: ADD}]`, "apply", "-")
	require.Equal(t, 1, code)
	require.Contains(t, stderr, "is in use by another topmost process")
	require.Equal(t, "null", server.Must(`{ leaderboard(id: "b") { id } }`, nil).At("leaderboard"))
}
