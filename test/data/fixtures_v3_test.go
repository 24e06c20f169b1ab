package data_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// Every release must pass these tests as they are. The fixtures hold the data of version 2,
// and what version 3 added. None expires before 2093, and no query depends on today's date.

func TestVersion3OfTheExportFormat(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, "", "import", "testdata/v3/export.jsonl")
		requireVersion3(t, store)
		requireVersion2(t, store)
	})
}

func TestVersion3OfTheRedisLayout(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		store.Load(t, "testdata/v3/redis.txt")
		requireVersion3(t, store)
		requireVersion2(t, store)
	})
}

func TestVersion2OfTheEmbeddedFile(t *testing.T) {
	t.Parallel()
	store := testkit.EmbeddedFrom(t, "testdata/v3/topmost.db")
	requireVersion3(t, store)
	requireVersion2(t, store)
}

func requireVersion3(t *testing.T, store *testkit.Store) {
	server := store.Serve(t)
	defer server.Stop()
	requireWindowsAndSeasons(t, server.Client)
	requireReview(t, server.Client)
	requireTeams(t, server.Client)
	requireFilms(t, server.Client)
}

func requireWindowsAndSeasons(t *testing.T, server testkit.Client) {
	// This is older than c's equal score of 4 January, and so is ignored.
	server.Mutate(`submitScore(input: {leaderboardId: "seasons", userId: "c", score: 1, at: "2025-01-03T00:00:00Z"})`)
	reply := server.Must(`{
		window: leaderboard(id: "window") {
			rollingDays rankMovement visibility cacheSeconds
			third: standings(at: "2025-03-03T00:00:00Z") { top { score } }
			fourth: standings(at: "2025-03-04T00:00:00Z") { top { score } }
		}
		seasons: leaderboard(id: "seasons") {
			seasonDays visibility tier(userId: "a")
			standings(at: "2025-01-14T00:00:00Z") { results { position rank nextTier user { id } } top { rank } }
			all: standings(period: ALL_TIME) { top { score } }
		}
	}`, nil)
	require.JSONEq(t, `{
		"window": {
			"rollingDays": 3, "rankMovement": true, "visibility": "PUBLIC", "cacheSeconds": 5,
			"third": {"top": [{"score": 6}, {"score": 2}]}, "fourth": {"top": [{"score": 2}, {"score": 1}]}},
		"seasons": {
			"seasonDays": 14, "visibility": "RESTRICTED", "tier": "high",
			"standings": {"top": [{"rank": 1}, {"rank": 2}], "results": [
				{"position": 1, "rank": 1, "nextTier": "high", "user": {"id": "a"}},
				{"position": 3, "rank": 3, "nextTier": "low", "user": {"id": "c"}}]},
			"all": {"top": [{"score": 9}, {"score": 7}]}}
	}`, string(reply.Data))
}

func requireReview(t *testing.T, server testkit.Client) {
	const read = `{ leaderboard(id: "review") { standings(at: "2025-03-10T12:00:00Z") { cohorts { tier entries { score } } } } }`
	require.JSONEq(t, `[{"tier": "low", "entries": [{"score": 1}]}, {"tier": "high", "entries": [{"score": 2}]}]`,
		server.Must(read, nil).At("leaderboard.standings.cohorts"))
	server.Mutate(`setHidden(input: {leaderboardId: "review", userId: "x", hidden: false})`)
	require.JSONEq(t, `[{"tier": "low", "entries": [{"score": 2}, {"score": 1}]}, {"tier": "high", "entries": []}]`,
		server.Must(read, nil).At("leaderboard.standings.cohorts"))
}

func requireTeams(t *testing.T, server testkit.Client) {
	// What only a write can show: which teams a user gave to, and the team of a user with no entry.
	server.Mutate(
		`setHidden(input: {leaderboardId: "b", userId: "ann", hidden: true})`,
		`setHidden(input: {leaderboardId: "b", userId: "hidden", hidden: false})`,
		`submitScore(input: {leaderboardId: "b", userId: "idle", score: 9})`)
	reply := server.Must(`{ leaderboard(id: "b") {
		teamPrefix visibility standings { ...teams } final: standings(period: WEEKLY, at: "2024-01-01T00:00:00Z") { ...teams }
	} } fragment teams on Standings { teams { score team { id name } } }`, nil)
	require.JSONEq(t, `{
		"teamPrefix": "t:", "visibility": "SIGNED_IN",
		"standings": {"teams": [
			{"score": 9, "team": {"id": "t:red", "name": "=Red"}}, {"score": 3, "team": {"id": "t:grey", "name": null}},
			{"score": 2, "team": {"id": "t:amber", "name": null}}, {"score": 1, "team": {"id": "t:green", "name": null}}]},
		"final": {"teams": [
			{"score": 5.5, "team": {"id": "t:red", "name": "=Red"}}, {"score": 3, "team": {"id": "t:grey", "name": null}},
			{"score": 2, "team": {"id": "t:blue", "name": null}}, {"score": 2, "team": {"id": "t:amber", "name": null}}]}
	}`, reply.At("leaderboard"))
}

func requireFilms(t *testing.T, server testkit.Client) {
	// The stored position is older than its view, so one that lies between the two replaces it.
	reply := server.Must(`mutation($odd: ID!) { recordViews(inputs: [
		{userId: "a", listId: "films", itemId: $odd, viewedAt: "2025-03-02T00:00:00Z", metadata: "45:00"}
		{userId: "a", listId: "films", itemId: "removed", viewedAt: "2025-03-02T00:00:00Z"}
	]) { view { viewedAt metadata } } }`, testkit.Vars{"odd": odd})
	require.JSONEq(t, `{"viewedAt": "2025-03-03T00:00:00.000Z", "metadata": "45:00"}`, reply.At("recordViews.0.view"))
	require.Equal(t, "null", reply.At("recordViews.1.view"))
	require.Equal(t, "7", server.Must(`{ historyList(id: "films") { popularDays } }`, nil).At("historyList.popularDays"))
}
