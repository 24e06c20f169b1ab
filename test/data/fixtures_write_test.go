package data_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

var fixtureDir = flag.String("fixtures", "", "a new folder to write a fixture of each stored format to")

// fillFixture stores all that the version before held, and then what this one adds.
func fillFixture(t *testing.T, store *testkit.Store) {
	must(t, store, "", "import", "testdata/v2/export.jsonl")
	withTeams(t, store)
	askOdd(t, store, `mutation($odd: ID!) {
		a: createLeaderboard(input: {id: "window", operator: ADD, periods: [ROLLING], rollingDays: 3, rankMovement: true, visibility: PUBLIC, cacheSeconds: 5}) { __typename }
		b: createLeaderboard(input: {id: "seasons", operator: SET, ties: DENSE, periods: [SEASON, ALL_TIME], seasonDays: 14, startsAt: "2025-01-01T00:00:00Z",
			visibility: RESTRICTED, league: {tiers: ["low", "high"], size: 3, promote: 1, demote: 0}}) { __typename }
		c: createLeaderboard(input: {id: "review", operator: ADD, periods: [WEEKLY], finalAfterSeconds: 2147483647,
			league: {tiers: ["low", "high"], size: 2, promote: 1, demote: 0}}) { __typename }
		submitScores(inputs: [
			`+play("review", "2025-03-03T12:00:00Z", "x 9", "a 5")+play("review", "2025-03-10T12:00:00Z", "a 2", "c 1")+`
			{leaderboardId: "window", userId: "a", score: 5, at: "2025-03-01T12:00:00Z"}
			{leaderboardId: "window", userId: "a", score: 1, at: "2025-03-03T12:00:00Z"}
			{leaderboardId: "window", userId: $odd, score: 2, at: "2025-03-03T12:00:00Z"}
			{leaderboardId: "seasons", userId: "a", score: 9, at: "2025-01-02T00:00:00Z"}
			{leaderboardId: "seasons", userId: "gone", score: 8, at: "2025-01-02T00:00:00Z"}
			{leaderboardId: "seasons", userId: "c", score: 7, at: "2025-01-02T00:00:00Z"}
			{leaderboardId: "seasons", userId: "c", score: 7, at: "2025-01-04T00:00:00Z"}
		]) { changed }
		updateLeaderboard(input: {id: "seasons", finalAfterSeconds: 60}) { __typename }
		setHidden(input: {leaderboardId: "review", userId: "x", hidden: true}) { hidden }
		removeEntry(input: {leaderboardId: "seasons", userId: "gone"}) { removedCount }
		configureHistoryList(input: {id: "films", popularDays: 7}) { __typename }
		recordViews(inputs: [
			{userId: "a", listId: "films", itemId: $odd, viewedAt: "2025-03-01T00:00:00Z", metadata: "12:30"}
			{userId: "a", listId: "films", itemId: $odd, viewedAt: "2025-03-03T00:00:00Z"}
		]) { __typename }
		removeViews(input: {userId: "a", listId: "films", itemIds: "removed"}) { __typename }
	}`)
}

func TestWriteFixtures(t *testing.T) {
	if *fixtureDir == "" {
		t.Skip("only for a new version of a format: pass -fixtures testdata/vN")
	}
	require.NoError(t, os.Mkdir(*fixtureDir, 0o755), "a released fixture is never written again")
	write := func(name string, data []byte) {
		require.NoError(t, os.WriteFile(filepath.Join(*fixtureDir, name), data, 0o644))
	}

	local := testkit.Embedded(t)
	fillFixture(t, local)
	saved, err := os.ReadFile(filepath.Join(local.Dir, "topmost.db"))
	require.NoError(t, err)
	write("topmost.db", saved)

	store := testkit.SharedRedis(t)
	fillFixture(t, store)
	write("export.jsonl", []byte(must(t, store, "", "export", "-")))

	var layout bytes.Buffer
	dump := store.Dump(t)
	for _, name := range dump.Names() {
		key := dump[name]
		for _, field := range slices.Sorted(maps.Keys(key.Contents)) {
			fmt.Fprintf(&layout, "%s %q %q %q\n", key.Type, name, field, key.Contents[field])
		}
		if key.TTL > 0 {
			fmt.Fprintf(&layout, "expiry %q \"\" \"%d\"\n", name, time.Now().Add(key.TTL).UnixMilli())
		}
	}
	write("redis.txt", layout.Bytes())
}
