package faults_test

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const cannotSave = "the store cannot save to its disk"

// failSaves puts a folder where the embedded store writes its draft, which stops root too. The store meets it at its next rewrite.
func failSaves(t *testing.T, store *testkit.Store) (mend func()) {
	draft := filepath.Join(store.Dir, "topmost.db.tmp")
	await(t, "a save to end", func() bool { return os.Mkdir(draft, 0o700) == nil })
	return func() { require.NoError(t, os.Remove(draft)) }
}

func awaitReadiness(t *testing.T, server *testkit.Server, want int) {
	t.Helper()
	await(t, "/readyz to be "+http.StatusText(want), func() bool { return status(server.URL+"/readyz") == want })
}

// copySaved returns a store with what a crash would leave.
func copySaved(t *testing.T, store *testkit.Store) *testkit.Store {
	return testkit.EmbeddedFrom(t, filepath.Join(store.Dir, "topmost.db"))
}

func TestWhileSavesFailEveryWriteIsRefusedWholeAndReadsWork(t *testing.T) {
	t.Parallel()
	store := testkit.Embedded(t)
	first := store.Serve(t, "--demo")
	first.Must(`mutation {
		createLeaderboard(input: {id: "red", operator: ADD, ties: DENSE, periods: [ALL_TIME, MONTHLY]}) { __typename }
		submitScore(input: {leaderboardId: "red", userId: "u87", score: 1}) { changed }
	}`, nil)
	require.Zero(t, first.Stop())
	before := store.Dump(t).Timeless()

	mend := failSaves(t, store)
	server := store.Serve(t)
	// Its id is left behind while saves fail, and a listing then wants to clear that away.
	server.Must(`mutation($end: DateTime) {
		createLeaderboard(input: {id: "expired", operator: ADD, endsAt: $end, retentionSeconds: 0}) { __typename }
	}`, testkit.Vars{"end": time.Now().Add(5 * time.Second)})
	server.Post(`mutation { eraseUser(userId: "nobody") { __typename } }`, nil) // so that a rewrite is due
	awaitReadiness(t, server, http.StatusServiceUnavailable)
	require.Equal(t, `"expired"`, server.Must(`{ leaderboard(id: "expired") { id } }`, nil).At("leaderboard.id"), "it went before saves failed")
	await(t, "its expiry", func() bool {
		return server.Post(`{ leaderboard(id: "expired") { id } }`, nil).Shows("leaderboard", "null")
	})
	reply, err := http.Get(server.URL + "/readyz")
	require.NoError(t, err)
	reason, err := io.ReadAll(reply.Body)
	require.NoError(t, err)
	require.NoError(t, reply.Body.Close())
	require.Equal(t, cannotSave+"\n", string(reason))
	require.Equal(t, http.StatusOK, status(server.URL+"/healthz"))

	for _, write := range []string{
		`createLeaderboard(input: {id: "new", operator: ADD})`,
		`updateLeaderboard(input: {id: "red", name: "Red"})`,
		`deleteLeaderboard(id: "red")`,
		`submitScore(input: {leaderboardId: "red", userId: "newcomer", score: 1})`,
		`submitScore(input: {leaderboardId: "red", userId: "u87", score: 1, metadata: "m", idempotencyKey: "k"})`,
		`submitScores(inputs: [{leaderboardId: "red", userId: "u87", score: 1}])`,
		`removeEntry(input: {leaderboardId: "red", userId: "u87"})`,
		`setBanned(input: {leaderboardId: "red", userId: "u87", banned: true})`,
		`recordView(input: {userId: "u87", itemId: "new", metadata: "m"})`,
		`recordViews(inputs: [{userId: "u87", itemId: "new"}])`,
		`removeViews(input: {userId: "u87", itemIds: ["p1"]})`,
		`clearHistory(input: {userId: "u87"})`,
		`mergeHistory(input: {fromUserId: "u87", intoUserId: "u1"})`,
		`setHistoryPaused(input: {userId: "u87", paused: true})`,
		`configureHistoryList(input: {id: "new"})`,
		`updateProfile(input: {userId: "u87", name: "N"})`,
		`updateProfiles(inputs: [{userId: "u87", name: "N"}])`,
		`updateItems(inputs: [{itemId: "p1", title: "T"}])`,
		`eraseUser(userId: "u87")`,
	} {
		errs := server.Post("mutation { "+write+" { __typename } }", nil).Errors
		require.Len(t, errs, 1, write)
		require.Equal(t, "UNAVAILABLE", errs[0].Extensions.Code, write)
		require.Contains(t, errs[0].Message, cannotSave, write)
		require.NotContains(t, errs[0].Message, store.Dir, write)
	}

	read := server.Must(`{
		now historyLists { id } user(id: "u87") { name }
		leaderboard(id: "red") { standings { entry(userId: "u87") { score } } }
		leaderboards { nodes { id standings { totalCount top(viewerId: "u87") { user { name } } } } }
		history(userId: "u87") { totalCount paused views { nodes { item { title } } } viewsOf(itemIds: ["p1"]) { itemId } }
	}`, nil)
	require.Equal(t, "1", read.At("leaderboard.standings.entry.score"))
	require.NotContains(t, read.At("leaderboards"), "expired")
	subscription := server.Subscribe(t, testkit.SSE, `subscription { history(userId: "u87") { totalCount } }`, nil)
	require.Equal(t, read.At("history.totalCount"), subscription.Next().At("history.totalCount"))
	subscription.Close()

	mend()
	awaitReadiness(t, server, http.StatusOK)
	await(t, "the expired id to go", func() bool { return len(copySaved(t, store).Dump(t).Mentioning("expired")) == 0 })
	require.Equal(t, before, copySaved(t, store).Dump(t).Timeless())
	require.Zero(t, server.Stop())
}

func TestWhatWasAcknowledgedIsSavedOnceSavesWorkAgain(t *testing.T) {
	t.Parallel()
	store := testkit.Embedded(t)
	server := store.Serve(t)
	ledger := startWriting(t, server.Client)

	mend := failSaves(t, store)
	attributes := make([]testkit.Vars, 32)
	for i := range attributes {
		attributes[i] = testkit.Vars{"key": strconv.Itoa(i), "value": strings.Repeat("<", 512)} // stored as six bytes each
	}
	for user := range 100 { // so the file grows until a rewrite is due
		server.Post(`mutation($in: UpdateProfileInput!) { updateProfile(input: $in) { __typename } }`,
			testkit.Vars{"in": testkit.Vars{"userId": strconv.Itoa(user), "attributes": attributes}})
	}
	awaitReadiness(t, server, http.StatusServiceUnavailable)
	ledger.awaitFailures(writers)
	acknowledged, _ := ledger.read()
	require.Equal(t, 1, strings.Count(server.Output.String(), "cannot save the embedded store"))

	mend()
	awaitReadiness(t, server, http.StatusOK)
	recovered := copySaved(t, store)
	ledger.awaitWrites(5)
	require.Equal(t, 1, strings.Count(server.Output.String(), "takes writes again"))
	ledger.settle(server.Client)
	accounts, _ := ledger.read()
	for _, a := range accounts {
		require.Equal(t, a.acked, a.told, "a refused score of %s was applied", a.user)
	}
	ledger.settleKeeping(recovered.Serve(t).Client, acknowledged)
}
