package data_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// Every release must pass these tests as they are. The fixtures hold the same
// data, none of which expires before 2093, and no query depends on today's date.

func TestVersion2OfTheExportFormat(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, "", "import", "testdata/v2/export.jsonl")
		requireVersion2(t, store)
	})
}

func TestVersion2OfTheRedisLayoutInTheEmbeddedFile(t *testing.T) {
	t.Parallel()
	store := testkit.Embedded(t)
	saved, err := os.ReadFile("testdata/v2/topmost.db")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(store.Dir, "topmost.db"), saved, 0o600))
	requireVersion2(t, store)
}

func TestVersion2OfTheRedisLayout(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		loadLayout(t, store, "testdata/v2/redis.txt")
		requireVersion2(t, store)
	})
}

// loadLayout stores the keys of a file that TestWriteFixtures wrote.
func loadLayout(t *testing.T, store *testkit.Store, file string) {
	layout, err := os.ReadFile(file)
	require.NoError(t, err)
	store.Inspect(t, func(client redis.UniversalClient) {
		for line := range strings.Lines(string(layout)) {
			var kind, name, field, value string
			_, err := fmt.Sscanf(line, "%s %q %q %q", &kind, &name, &field, &value)
			require.NoError(t, err, line)
			key := store.Prefix + ":" + strings.Replace(name, "{PREFIX:", "{"+store.Prefix+":", 1)
			command := map[string][]any{
				"string": {"set", key, value}, "hash": {"hset", key, field, value}, "set": {"sadd", key, field},
				"zset": {"zadd", key, value, field}, "expiry": {"pexpireat", key, value},
			}[kind]
			require.NoError(t, client.Do(t.Context(), command...).Err(), line)
		}
	})
}

func requireVersion2(t *testing.T, store *testkit.Store) {
	server, id := store.Serve(t), testkit.Vars{"id": `}{a:b*[c] +%\"é`}
	reply := server.Must(`query($id: ID!) {
		race: leaderboard(id: "race") {
			tiebreakers { name order } weekStartsOn dayStartsAtHour
			week: standings(at: "2025-03-04T10:00:00Z") { startsAt top { rank tiebreakers user { id } } }
			de: standings(at: "2025-03-04T10:00:00Z", segment: "DE") { top { rank segments metadata } }
			before: standings(at: "2025-03-01T18:59:00Z", segment: "FR") { top { score } }
		}
		regions: leaderboard(id: "regions") {
			de: standings(segment: "DE") { top { rank user { id } } }
			odd: standings(segment: $id) { totalCount }
		}
		league: leaderboard(id: "league") {
			league { tiers size promote demote }
			a: tier(userId: "a") c: tier(userId: "c") d: tier(userId: "d") e: tier(userId: "e") g: tier(userId: "g") h: tier(userId: "h")
			settled: standings(at: "2025-03-04T10:00:00Z") { ...cohorts }
			open: standings(at: "2025-03-11T10:00:00Z") { ...cohorts }
		}
		faded: leaderboard(id: "faded") { a: tier(userId: "a") b: tier(userId: "b") c: tier(userId: "c") standings(at: "2025-03-11T10:00:00Z") { id } }
		low: leaderboard(id: "low") { standings { totalCount } }
	}
	fragment cohorts on Standings { cohorts(first: 5) { tier entries { user { id } } } }`, id)
	require.JSONEq(t, `{
		"race": {
			"tiebreakers": [{"name": "Penalty, \"s\"", "order": "LOWEST_FIRST"}, {"name": "laps", "order": "HIGHEST_FIRST"}],
			"weekStartsOn": "SUNDAY", "dayStartsAtHour": 4,
			"week": {"startsAt": "2025-03-01T19:00:00.000Z", "top": [
				{"rank": 1, "tiebreakers": [-0.000001, -9007199254740991], "user": {"id": "d"}},
				{"rank": 2, "tiebreakers": [0, 9007199254740991], "user": {"id": "a"}},
				{"rank": 3, "tiebreakers": [0, 3], "user": {"id": "c"}},
				{"rank": 3, "tiebreakers": [0, 3], "user": {"id": "b"}},
				{"rank": 4, "tiebreakers": [2, 3], "user": {"id": "e"}}]},
			"de": {"top": [
				{"rank": 1, "segments": ["DE", "}{a:b*[c] +%\\\"é"], "metadata": "m"},
				{"rank": 1, "segments": ["DE"], "metadata": null},
				{"rank": 2, "segments": ["DE"], "metadata": null}]},
			"before": {"top": [{"score": 59.5}]}},
		"regions": {
			"de": {"top": [{"rank": 1, "user": {"id": "a"}}, {"rank": 2, "user": {"id": "b"}}, {"rank": 2, "user": {"id": "c"}}]},
			"odd": {"totalCount": 1}},
		"league": {
			"league": {"tiers": ["bronze", "silver", "}{a:b*[c] +%\\\"é"], "size": 3, "promote": 1, "demote": 1},
			"a": "silver", "c": "bronze", "d": "silver", "e": "bronze", "g": "}{a:b*[c] +%\\\"é", "h": "silver",
			"settled": {"cohorts": [
				{"tier": "bronze", "entries": [{"user": {"id": "a"}}, {"user": {"id": "b"}}]},
				{"tier": "bronze", "entries": [{"user": {"id": "e"}}]},
				{"tier": "bronze", "entries": [{"user": {"id": "g"}}]}]},
			"open": {"cohorts": [
				{"tier": "silver", "entries": [{"user": {"id": "g"}}, {"user": {"id": "a"}}]},
				{"tier": "bronze", "entries": [{"user": {"id": "h"}}, {"user": {"id": "b"}}]},
				{"tier": "bronze", "entries": [{"user": {"id": "i"}}]}]}},
		"faded": {"a": "gold", "b": "bronze", "c": "silver", "standings": null},
		"low": {"standings": {"totalCount": 3}}
	}`, string(reply.Data))

	// What only a write can show: the seat of a removed user, that of an erased one, and which weeks are settled.
	server.Must(`mutation { submitScores(inputs: [
		{leaderboardId: "league", userId: "c", score: 9, at: "2025-03-11T10:00:00Z"}
		{leaderboardId: "league", userId: "k", score: 1, at: "2025-03-11T10:00:00Z"}
		{leaderboardId: "league", userId: "l", score: 1, at: "2025-03-11T10:00:00Z"}
	]) { changed } }`, nil)
	reply = server.Must(`{ leaderboard(id: "league") {
		c: tier(userId: "c") h: tier(userId: "h") standings(at: "2025-03-11T10:00:00Z") { cohorts(first: 5) { entries { user { id } } } }
	} }`, nil)
	require.JSONEq(t, `{"c": "silver", "h": "bronze", "standings": {"cohorts": [
		{"entries": [{"user": {"id": "g"}}, {"user": {"id": "a"}}]},
		{"entries": [{"user": {"id": "c"}}, {"user": {"id": "h"}}, {"user": {"id": "b"}}]},
		{"entries": [{"user": {"id": "i"}}, {"user": {"id": "k"}}]},
		{"entries": [{"user": {"id": "l"}}]}]}}`, reply.At("leaderboard"))
	server.Fails("LEADERBOARD_CLOSED", "at",
		`mutation { submitScore(input: {leaderboardId: "emptied", userId: "c", score: 1, tiebreakers: [0], at: "2025-03-04T10:00:00Z"}) { changed } }`, nil)

	requirePrizes(t, server.Client)
	requireShop(t, server.Client)
}
