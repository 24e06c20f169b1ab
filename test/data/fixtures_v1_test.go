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

func TestVersion1OfTheExportFormat(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, "", "import", "testdata/v1/export.jsonl")
		requireVersion1(t, store)
	})
}

func TestVersion1OfTheEmbeddedFile(t *testing.T) {
	t.Parallel()
	store := testkit.Embedded(t)
	saved, err := os.ReadFile("testdata/v1/topmost.db")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(store.Dir, "topmost.db"), saved, 0o600))
	requireVersion1(t, store)
}

func TestVersion1OfTheRedisLayout(t *testing.T) {
	layout, err := os.ReadFile("testdata/v1/redis.txt")
	require.NoError(t, err)
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		store.Inspect(t, func(client redis.UniversalClient) {
			for line := range strings.Lines(string(layout)) {
				var kind, name, field, value string
				_, err := fmt.Sscanf(line, "%s %q %q %q", &kind, &name, &field, &value)
				require.NoError(t, err, line)
				key := store.Prefix + ":" + name
				command := map[string][]any{
					"string": {"set", key, value}, "hash": {"hset", key, field, value}, "set": {"sadd", key, field},
					"zset": {"zadd", key, value, field}, "expiry": {"pexpireat", key, value},
				}[kind]
				require.NoError(t, client.Do(t.Context(), command...).Err(), line)
			}
		})
		requireVersion1(t, store)
	})
}

func requireVersion1(t *testing.T, store *testkit.Store) {
	server, id := store.Serve(t), testkit.Vars{"id": `}{a:b*[c] +%\"é`}
	reply := server.Must(`query($id: ID!) {
		leaderboards { nodes { order operator ties } }
		leaderboard(id: $id) {
			name periods timeZone startsAt endsAt retentionSeconds clientWrites
			day: standings(period: DAILY, at: "2025-03-04T10:00:00Z") { startsAt top { rank score reachedAt metadata user { id name attributes { key } } } }
			week: standings(period: WEEKLY, at: "2025-03-04T10:00:00Z") { totalCount entry(userId: $id) { rank score user { name avatarUrl attributes { key value } } } }
			all: standings(period: ALL_TIME) { top(first: 1) { score } }
		}
		low: leaderboard(id: "low") { standings { top { rank score user { id } } } }
		history(userId: $id, listId: $id) {
			list { capacity retentionSeconds } views { nodes { viewedAt metadata item { title url imageUrl attributes { key value } } } }
		}
		z: history(userId: "z") { paused views { nodes { itemId } } }
	}`, id)
	require.JSONEq(t, `{
		"leaderboards": {"nodes": [
			{"order": "HIGHEST_FIRST", "operator": "SET", "ties": "FIRST_TO_REACH"},
			{"order": "LOWEST_FIRST", "operator": "BEST", "ties": "SHARED"},
			{"order": "HIGHEST_FIRST", "operator": "ADD", "ties": "DENSE"}]},
		"leaderboard": {
			"name": "<Cup>", "periods": ["WEEKLY", "DAILY", "ALL_TIME"], "timeZone": "Asia/Shanghai", "clientWrites": true,
			"startsAt": "2024-01-01T00:00:00.001Z", "endsAt": "2200-01-01T00:00:00.000Z", "retentionSeconds": 2147483647,
			"day": {"startsAt": "2025-03-03T16:00:00.000Z", "top": [
				{"rank": 1, "score": 10, "reachedAt": "2025-03-04T10:00:00.123Z", "metadata": "line\nbreak", "user": {"id": "m", "name": "", "attributes": []}},
				{"rank": 1, "score": 10, "reachedAt": "2025-03-04T10:00:00.123Z", "metadata": "", "user": {"id": "z", "name": null, "attributes": null}},
				{"rank": 1, "score": 10, "reachedAt": "2025-03-04T10:00:00.123Z", "metadata": null, "user": {"id": "a", "name": null, "attributes": null}}]},
			"week": {"totalCount": 5, "entry":
				{"rank": 3, "score": 0.000001, "user": {"name": "Zoë\n", "avatarUrl": "/a.png?b&c", "attributes": [{"key": "k", "value": "v"}]}}},
			"all": {"top": [{"score": 9007199254740991}]}},
		"low": {"standings": {"top": [
			{"rank": 1, "score": -123456789.654321, "user": {"id": "m"}}, {"rank": 2, "score": 0, "user": {"id": "z"}}, {"rank": 2, "score": 0, "user": {"id": "a"}}]}},
		"history": {"list": {"capacity": 3, "retentionSeconds": 2147483647}, "views": {"nodes": [
			{"viewedAt": "2025-03-04T10:00:00.123Z", "metadata": "", "item": null},
			{"viewedAt": "2025-03-04T10:00:00.123Z", "metadata": null, "item": {"title": "T", "url": "/t", "imageUrl": "/t.png", "attributes": [{"key": "k", "value": "v"}]}},
			{"viewedAt": "2025-03-04T10:00:00.123Z", "metadata": "12:30", "item": null}]}},
		"z": {"paused": true, "views": {"nodes": [{"itemId": "p1"}]}}
	}`, string(reply.Data))

	// What only a write can show: the sequence, the clear mark, the index of stretches and the ban.
	reply = server.Must(`mutation($id: ID!) {
		submitScore(input: {leaderboardId: "low", userId: "0", score: 0, at: "2025-03-05T10:00:00Z"}) { entry { position } }
		recordView(input: {userId: "m", listId: $id, itemId: "late", viewedAt: "2025-03-05T10:00:00Z"}) { view { itemId } }
		removeEntry(input: {leaderboardId: $id, userId: "a"}) { removedCount }
	}`, id)
	require.JSONEq(t, `{"submitScore": {"entry": {"position": 4}}, "recordView": {"view": null}, "removeEntry": {"removedCount": 3}}`, string(reply.Data))
	server.Fails("FORBIDDEN", "userId", `mutation { submitScore(input: {leaderboardId: "low", userId: "m", score: 1}) { changed } }`, nil)
}
