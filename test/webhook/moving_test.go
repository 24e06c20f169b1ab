package webhook_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestAnImportResumesWhatWasWaitingAndRepeatsNothingThatWasDelivered(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		r := startReceiver(t, inTurn())
		silent := from.Serve(t)
		testkit.AwaitTime(hold(silent.Client, "before any webhook"))
		silent.Stop()

		server := from.Serve(t, r.flags...)
		hold(server.Client, "delivered")
		r.awaitAttempts("delivered", 1)
		r.setAnswer(answering(http.StatusInternalServerError))
		hold(server.Client, "waiting")
		r.awaitAttempts("waiting", 1)
		server.Stop()
		var dueLater, export string
		testkit.AwaitTime(testkit.BeforeDeadline(t, func(t testing.TB, ends time.Time) {
			silent := from.Serve(t)
			defer silent.Stop()
			dueLater = fmt.Sprint("due at ", ends.UnixMilli())
			holdUntil(silent.Client, dueLater, ends)
			silent.Stop()
			export = from.MustRun(t, "", "export", "-")
		}))

		r.setAnswer(inTurn())
		for _, into := range []*testkit.Store{testkit.Embedded(t), testkit.SharedRedis(t)} {
			waiting, later := len(r.about("waiting")), len(r.about(dueLater))
			for range 2 {
				into.MustRun(t, export, "import", "-")
				server := into.Serve(t, r.flags...)
				r.awaitAttempts("waiting", waiting+1)
				r.awaitAttempts(dueLater, later+1)
				r.drain(server.Client)
				server.Stop()
			}
			require.Len(t, r.about("waiting"), waiting+1)
			require.Len(t, r.about(dueLater), later+1)
		}
		requireOneID(t, r.about("waiting"))
		requireOneID(t, r.about(dueLater))
		require.Len(t, r.about("delivered"), 1)
		require.Empty(t, r.about("before any webhook"))
	})
}

func TestALeagueThatNeverBecomesFinalCanLeaveAStoreWithAWebhook(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		r := startReceiver(t, inTurn())
		server := from.Serve(t, r.flags...)
		server.Mutate(
			`createLeaderboard(input: {id: "b", operator: ADD, periods: [WEEKLY], league: {tiers: ["low", "high"], size: 2, promote: 1, demote: 0}})`,
			`submitScore(input: {leaderboardId: "b", userId: "ada", score: 9, at: "2025-03-03T12:00:00Z"})`)
		r.drain(server.Client)
		server.Stop()

		into := testkit.Embedded(t)
		into.MustRun(t, from.MustRun(t, "", "export", "-"), "import", "-")
		require.Equal(t, `"high"`, into.Serve(t).Must(`{ leaderboard(id: "b") { tier(userId: "ada") } }`, nil).At("leaderboard.tier"))
	})
}

func TestARestoreIntoALeaderboardThatWasCreatedAnewGivesNoMessageASecondID(t *testing.T) {
	const (
		create = `createLeaderboard(input: {id: "cup", operator: ADD, endsAt: "2100-01-01T00:00:00Z"})`
		score  = `submitScore(input: {leaderboardId: "cup", userId: "ada", score: 9})`
		closes = `updateLeaderboard(input: {id: "cup", finalAfterSeconds: 0})`
	)
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		r := startReceiver(t, inTurn())
		mutate := func(store *testkit.Store, fields ...string) {
			server := store.Serve(t, r.flags...)
			defer server.Stop()
			server.Mutate(fields...)
		}
		end := func(store *testkit.Store) []attempt {
			server, before := store.Serve(t, r.flags...), len(r.about("cup"))
			defer server.Stop()
			server.EndSoon("cup")
			return r.awaitAttempts("cup", before+1)
		}
		mutate(from, create, score)
		early := from.MustRun(t, "", "export", "-")
		mutate(from, closes)
		end(from)

		empty := emptyLike(t, from)
		mutate(empty, create, `updateLeaderboard(input: {id: "cup", visibility: RESTRICTED})`)
		empty.MustRun(t, early, "import", "-")
		mutate(empty, closes)
		requireOneID(t, end(empty))
		require.Contains(t, empty.MustRun(t, "", "export", "-"), `"visibility":"RESTRICTED"`)

		played := emptyLike(t, from)
		mutate(played, create, score, closes)
		code, _, stderr := testkit.Run(t, from.MustRun(t, "", "export", "-"), slices.Concat([]string{"import", "-"}, played.Flags)...)
		require.Equal(t, 1, code, stderr)
		require.Contains(t, stderr, "another webhook-id")
	})
}

func TestNothingIsFrozenOrAnnouncedDuringAnUnfinishedImport(t *testing.T) {
	t.Parallel()
	const board = `{"leaderboard":{"id":"cup","order":"HIGHEST_FIRST","operator":"ADD","ties":"SHARED","periods":["ALL_TIME"],"timeZone":"UTC",` +
		`"endsAt":"2024-02-01T00:00:00Z","finalAfterSeconds":0,"announcedUntil":"2024-01-01T00:00:00Z"}}`
	entry := func(user, score string) string {
		return `{"entry":{"leaderboardId":"cup","stretch":"ALL_TIME","userId":"` + user + `","score":` + score + `,"reachedAt":"2024-01-01T00:00:00Z","sequence":1}}`
	}
	file := strings.Join([]string{
		`{"format":"topmost-export","version":2,"exportedAt":"2024-01-01T00:00:00Z"}`, board, entry("bob", "7"),
		`{"ban":{"leaderboardId":"cup","userId":"cheat","by":"admin","at":"2024-01-01T00:00:00Z"}}`, entry("ada", "9"), `{"end":{"records":4}}`,
	}, "\n")
	r, node := startReceiver(t, inTurn()), testkit.StartRedis(t)
	store := node.Store().Hurried()
	server := store.Serve(t, r.flags...)

	// A user who may not record who banned stands for any failure halfway.
	require.NoError(t, node.Client.ACLSetUser(t.Context(), "limited", "on", ">p", "~*", "&*", "+@all", "-hsetnx").Err())
	code, _, stderr := testkit.Run(t, file, "import", "-", "--redis-url", "redis://limited:p@"+node.Addr, "--key-prefix", store.Prefix)
	require.Equal(t, 1, code, stderr)
	const read = `{ leaderboard(id: "cup") { standings { results { score } } } }`
	require.Equal(t, "null", server.Must(read, nil).At("leaderboard.standings.results"))
	r.drain(server.Client)
	require.Empty(t, r.about("cup"))
	for _, command := range [][]string{{"csv", "export", "cup", "--results"}, {"export", "-"}} {
		code, _, stderr = testkit.Run(t, "", slices.Concat(command, store.Flags)...)
		require.Equal(t, 1, code, stderr)
		require.Contains(t, stderr, "import")
	}

	store.MustRun(t, file, "import", "-")
	require.Equal(t, "1 ada, 2 bob", r.awaitAttempts("cup", 1)[0].winners())
}

func TestAnUnfinishedImportIntoALiveEventIsReportedAndCanBeFinished(t *testing.T) {
	t.Parallel()
	node := testkit.StartRedis(t)
	// A user who may not look entries up stands for any failure halfway.
	require.NoError(t, node.Client.ACLSetUser(t.Context(), "limited", "on", ">p", "~*", "&*", "+@all", "-zmscore").Err())
	var r *receiver
	var store *testkit.Store
	var server *testkit.Server
	testkit.BeforeDeadline(t, func(t testing.TB, ends time.Time) {
		r, store = startReceiver(t, inTurn()), node.Store().Hurried()
		server = store.Serve(t, r.flags...)
		holdUntil(server.Client, "cup", ends)
		server.Mutate(`setBanned(input: {leaderboardId: "cup", userId: "cheat", banned: true})`)
		code, _, stderr := testkit.Run(t, store.MustRun(t, "", "export", "-"), "import", "-", "--redis-url", "redis://limited:p@"+node.Addr, "--key-prefix", store.Prefix)
		require.Equal(t, 1, code, stderr)
	})

	const unfinished = "is unfinished; wait for it, or repeat it"
	reply := server.Post(`mutation { updateLeaderboard(input: {id: "cup", name: "Cup"}) { __typename } }`, nil)
	require.Len(t, reply.Errors, 1)
	require.Contains(t, reply.Errors[0].Message, unfinished)
	testkit.Await(t, "a warning", func() bool {
		return slices.ContainsFunc(strings.Split(server.Output.String(), "\n"), func(line string) bool {
			return strings.Contains(line, "cannot look for final standings") && strings.Contains(line, unfinished)
		})
	})

	// With the file lost, the store's own export finishes it.
	code, export, _ := testkit.Run(t, "", slices.Concat([]string{"export", "-"}, store.Flags)...)
	require.Equal(t, 1, code)
	store.MustRun(t, export, "import", "-")
	require.Equal(t, "1 ada, 2 bob", r.awaitAttempts("cup", 1)[0].winners())
}
