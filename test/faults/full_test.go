package faults_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestAFullRedisRefusesWholeWritesAndAllowsRemovals(t *testing.T) {
	t.Parallel()
	redis := testkit.StartRedis(t, "--enable-debug-command", "local")
	store := redis.Store()
	server := store.Serve(t, "--demo")
	ledger := startWriting(t, server.Client)
	digest := func() string {
		text, err := redis.Client.Do(t.Context(), "debug", "digest").Text()
		require.NoError(t, err)
		return text
	}

	require.NoError(t, redis.Client.ConfigSet(t.Context(), "maxmemory", "1").Err())
	before := digest()
	ledger.awaitFailures(writers)
	for _, write := range []string{
		`createLeaderboard(input: {id: "new", operator: ADD})`,
		`updateLeaderboard(input: {id: "red", name: "Red"})`,
		`submitScore(input: {leaderboardId: "red", userId: "newcomer", score: 1})`,
		`submitScore(input: {leaderboardId: "red", userId: "u0", score: 1, metadata: "m", idempotencyKey: "k"})`,
		`submitScore(input: {leaderboardId: "red", userId: "u0", score: 0, segments: ["DE"]})`,
		`submitScore(input: {leaderboardId: "league", userId: "newcomer", score: 1})`,
		`submitScore(input: {leaderboardId: "league", userId: "u87", score: 0, segments: ["elsewhere"]})`,
		`setBanned(input: {leaderboardId: "red", userId: "u0", banned: true})`,
		`setBanned(input: {leaderboardId: "league", userId: "u0", banned: true, reason: "r"})`,
		`setHidden(input: {leaderboardId: "red", userId: "u0", hidden: true})`,
		`setHidden(input: {leaderboardId: "league", userId: "u87", hidden: true})`,
		`correctEntry(input: {leaderboardId: "red", userId: "u0", score: 1})`,
		`correctEntry(input: {leaderboardId: "league", userId: "u87", score: 1})`,
		`recordView(input: {userId: "u0", itemId: "0", metadata: "m"})`,
		`mergeHistory(input: {fromUserId: "u87", intoUserId: "u1"})`,
		`setHistoryPaused(input: {userId: "u0", paused: true})`,
		`configureHistoryList(input: {id: "new"})`,
		`updateProfile(input: {userId: "u0", name: "N"})`,
		`updateItems(inputs: [{itemId: "0", title: "T"}])`,
	} {
		errs := server.Post("mutation { "+write+" { __typename } }", nil).Errors
		require.Len(t, errs, 1, write)
		require.Equal(t, "UNAVAILABLE", errs[0].Extensions.Code, write)
		require.Contains(t, errs[0].Message, "the store is full", write)
		require.Equal(t, before, digest(), write)
	}

	// A server can start and read, and its operator can make room.
	second := store.Serve(t)
	require.Len(t, consistentScores(t, second.Client, "red"), writers/len(boards))
	for _, removal := range []string{
		`removeEntry(input: {leaderboardId: "speedrun", userId: "u21"})`,
		`removeEntry(input: {leaderboardId: "league", userId: "u87"})`,
		`removeViews(input: {userId: "u87", itemIds: ["p1"]})`,
		`clearHistory(input: {userId: "u87", until: "2001-01-01T00:00:00Z"})`,
		`clearHistory(input: {userId: "u87"})`,
		`eraseUser(userId: "u87")`,
		`deleteLeaderboard(id: "speedrun")`,
	} {
		before = digest()
		second.Must("mutation { "+removal+" { __typename } }", nil)
		require.NotEqual(t, before, digest(), removal)
	}

	require.NoError(t, redis.Client.ConfigSet(t.Context(), "maxmemory", "0").Err())
	ledger.awaitWrites(5)
	ledger.settle(server.Client)
	accounts, _ := ledger.read()
	for _, a := range accounts {
		require.Equal(t, a.acked, a.told, "a refused score of %s was applied", a.user)
	}
}

func TestAFullRedisAnswersARetryThatFollowsAFirstSegment(t *testing.T) {
	t.Parallel()
	const retry = `{leaderboardId: "b", userId: "ann", score: 1, idempotencyKey: "k"}`
	redis := testkit.StartRedis(t)
	server := redis.Store().Serve(t)
	server.Must(`mutation { createLeaderboard(input: {id: "b", operator: ADD}) { __typename } submitScore(input: `+retry+`) { changed } }`, nil)

	require.NoError(t, redis.Client.ConfigSet(t.Context(), "maxmemory", "1").Err())
	reply := server.Post(`mutation { submitScores(inputs: [{leaderboardId: "b", userId: "bob", score: 1, segments: ["DE"]}, `+retry+`]) { replayed } }`, nil)
	require.JSONEq(t, `[null, {"replayed": true}]`, reply.At("submitScores"))
	require.Contains(t, reply.Errors[0].Message, "the store is full")
}

func TestAFullRedisErasesAUserFromStandingsThatMustBeFrozenFirst(t *testing.T) {
	t.Parallel()
	redis := testkit.StartRedis(t)
	server := redis.Store().Serve(t)
	server.Must(`mutation {
		createLeaderboard(input: {id: "b", operator: ADD, periods: [WEEKLY]}) { __typename }
		a: submitScore(input: {leaderboardId: "b", userId: "ann", score: 2, at: "2024-01-01T00:00:00Z"}) { changed }
		b: submitScore(input: {leaderboardId: "b", userId: "bob", score: 1, at: "2024-01-01T00:00:00Z"}) { changed }
		updateLeaderboard(input: {id: "b", finalAfterSeconds: 0}) { __typename }
	}`, nil)

	require.NoError(t, redis.Client.ConfigSet(t.Context(), "maxmemory", "1").Err())
	server.Must(`mutation { eraseUser(userId: "ann") { userId } }`, nil)
	reply := server.Must(`{ leaderboard(id: "b") { standings(at: "2024-01-01T00:00:00Z") { results { rank } } } }`, nil)
	require.Equal(t, `[{"rank":2}]`, reply.At("leaderboard.standings.results"))
}

func TestAFullRedisTakesNoNewGuestAndLetsAnOldOneRemove(t *testing.T) {
	t.Parallel()
	redis := testkit.StartRedis(t)
	store := redis.Store()
	server := store.Serve(t, "--guest-secret", testkit.GuestSecret)
	old := server.NewGuest()
	old.Must(`mutation { recordViews(inputs: [{itemId: "a"}, {itemId: "b"}]) { __typename } }`, nil)

	require.NoError(t, redis.Client.ConfigSet(t.Context(), "maxmemory", "1").Err())
	newcomer := server.NewGuest()
	for _, write := range []string{
		`recordView(input: {itemId: "a"})`, `clearHistory(input: {})`, `setHistoryPaused(input: {paused: true})`,
		`removeViews(input: {itemIds: "a"})`, `clearHistory(input: {until: "2025-01-01T00:00:00Z"})`,
	} {
		require.Contains(t, newcomer.Post(`mutation { `+write+` { __typename } }`, nil).Errors[0].Message, "the store is full")
	}
	require.Empty(t, store.Dump(t).Mentioning(newcomer.ID))
	reply := old.Must(`mutation { removeViews(input: {itemIds: "a"}) { removedCount } clearHistory(input: {}) { removedCount } }`, nil)
	require.JSONEq(t, `{"removeViews": {"removedCount": 1}, "clearHistory": {"removedCount": 1}}`, string(reply.Data))
	server.Must(`mutation { removeViews(input: {userId: "ann", itemIds: "a"}) { removedCount } }`, nil)
}

func TestAFloodOfGuestsLeavesRoomForScoresAndAccounts(t *testing.T) {
	t.Parallel()
	redis := testkit.StartRedis(t, "--maxmemory", "8mb")
	store := redis.Store()
	server := store.Serve(t, "--guest-secret", testkit.GuestSecret, "--rate-limit", "0")
	server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD})`)
	views := make([]testkit.Vars, 100)
	for i := range views {
		views[i] = testkit.Vars{"itemId": fmt.Sprintf("%0120d", i), "metadata": strings.Repeat("m", 128)}
	}
	flood := func(guest testkit.Client) testkit.Response {
		return guest.Post(`mutation($views: [RecordViewInput!]!) { recordViews(inputs: $views) { __typename } }`, testkit.Vars{"views": views})
	}
	first := server.NewGuest()
	reply := flood(first.Client)
	for len(reply.Errors) == 0 {
		reply = flood(server.NewGuest().Client)
	}
	require.Equal(t, "UNAVAILABLE", reply.Errors[0].Extensions.Code)
	require.Contains(t, reply.Errors[0].Message, "the store is full for guests")
	for i := range 200 {
		server.Mutate(fmt.Sprintf(`submitScore(input: {leaderboardId: "b", userId: "u%d", score: 1})`, i), fmt.Sprintf(`recordView(input: {userId: "u%d", itemId: "a"})`, i))
	}

	require.NoError(t, redis.Client.Set(t.Context(), "ballast", make([]byte, 200<<10), 0).Err()) // more than buffers come and go by
	newcomer := server.NewGuest()
	for _, write := range []string{`recordView(input: {itemId: "a"})`, `clearHistory(input: {})`, `setHistoryPaused(input: {paused: true})`, `removeViews(input: {itemIds: "a"})`} {
		require.Contains(t, newcomer.Post(`mutation { `+write+` { __typename } }`, nil).Errors[0].Message, "the store is full for guests")
	}
	require.Empty(t, store.Dump(t).Mentioning(newcomer.ID))
	require.Equal(t, "100", first.Must(`mutation { clearHistory(input: {}) { removedCount } }`, nil).At("clearHistory.removedCount"))
}

func TestAFullRedisTakesNoViewerFromALateViewThatChangesNothing(t *testing.T) {
	t.Parallel()
	redis := testkit.StartRedis(t)
	store := redis.Store()
	server := store.Serve(t)
	earlier := time.Now().Add(-time.Minute).UTC().Format(time.RFC3339)
	server.Mutate(`recordView(input: {userId: "ann", itemId: "a"})`, `configureHistoryList(input: {id: "default", popularDays: 7})`)

	require.NoError(t, redis.Client.ConfigSet(t.Context(), "maxmemory", "1").Err())
	reply := server.Post(`mutation { recordView(input: {userId: "ann", itemId: "a", viewedAt: "`+earlier+`"}) { __typename } }`, nil)
	require.Empty(t, store.Dump(t).Mentioning(":counted:"))
	require.Contains(t, reply.Errors[0].Message, "the store is full")
}
