// Package upgrade_test migrates stores that the released programs have filled.
package upgrade_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// create is the field that creates a leaderboard. Its first period is the week, so that it can be a league.
func create(id, settings string) string {
	return `createLeaderboard(input: {id: "` + id + `", operator: ADD, ties: DENSE, periods: [WEEKLY, ALL_TIME], ` + settings + `})`
}

// submit is the field that sends a score, always at the same past instant.
func submit(id, user, input string) string {
	return `submitScore(input: {leaderboardId: "` + id + `", userId: "` + user + `", at: "2025-03-04T10:00:00Z", ` + input + `})`
}

// ranking returns the all-time rows of a leaderboard, as "ann 5, bob 3". It takes further arguments of `standings`.
func ranking(client testkit.Client, id string, arguments ...string) string {
	query := `{ leaderboard(id: "` + id + `") { standings(period: ALL_TIME ` + strings.Join(arguments, " ") + `) { top { score user { id } } } } }`
	type entry struct {
		Score json.Number
		User  struct{ ID string }
	}
	var rows []string
	for _, e := range testkit.Get[[]entry](client.T, client.Must(query, nil), "leaderboard.standings.top") {
		rows = append(rows, e.User.ID+" "+e.Score.String())
	}
	return strings.Join(rows, ", ")
}

func isBoardHash(name string) bool {
	return strings.HasPrefix(name, "{b:") && strings.HasSuffix(name, "}")
}

func isMigrated(settings string) bool {
	return strings.HasPrefix(settings, `{"layout":3,"leaderboard":{"id":`)
}

// requireMigrated checks a store against its dump from before the migration, which may only change the hashes of
// leaderboards and the marks of items, list restricted users, and give seats their moves.
func requireMigrated(t *testing.T, before testkit.Dump, store *testkit.Store) {
	t.Helper()
	after := store.Dump(t).Timeless()
	// These are the passes that renew the deadlines of histories.
	maps.DeleteFunc(after, func(name string, _ testkit.Key) bool { return strings.HasPrefix(name, "{jobs}:chores") })
	before = withRestricted(before)
	require.Equal(t, before.Names(), after.Names())
	for name, key := range after {
		old := before[name]
		switch {
		case name == "format":
			require.Equal(t, "3", key.Contents[""])
		case isBoardHash(name):
			require.True(t, isMigrated(key.Contents["settings"]), name)
			require.NotEqual(t, old.Contents["revision"], key.Contents["revision"], name)
			require.Equal(t, old.TTL, key.TTL, name)
			for field, value := range old.Contents {
				if field != "settings" && field != "revision" {
					require.Equal(t, value, key.Contents[field], name+" "+field)
				}
			}
		case strings.Contains(name, "}:removed:"):
			require.Equal(t, old.TTL, key.TTL, name)
			require.ElementsMatch(t, slices.Collect(maps.Values(old.Contents)), slices.Collect(maps.Values(key.Contents)), name)
			for id := range old.Contents {
				require.NotContains(t, key.Contents, id, name)
			}
		case strings.HasSuffix(name, ":seats"):
			for userID, seat := range key.Contents {
				key.Contents[userID], _, _ = strings.Cut(seat, " ")
			}
			require.Equal(t, old, key, name)
		default:
			require.Equal(t, old, key, name)
		}
	}
}

// withRestricted returns an older store's dump with each leaderboard's banned and hidden users in one sorted set, and a record of each ban.
func withRestricted(older testkit.Dump) testkit.Dump {
	dump := maps.Clone(older)
	add := func(name, kind string, like testkit.Key, field, value string) {
		key := testkit.Key{Type: kind, TTL: like.TTL, Contents: map[string]string{field: value}}
		if dump[name].Type == kind {
			maps.Copy(key.Contents, dump[name].Contents)
		}
		dump[name] = key
	}
	for name, key := range older {
		for userID := range key.Contents {
			if prefix, found := strings.CutSuffix(name, ":bans"); found {
				add(name, "zset", key, userID, "0")
				add(prefix+":reasons", "hash", key, userID, "{}")
			}
			if prefix, found := strings.CutSuffix(name, ":hidden"); found {
				add(prefix+":bans", "zset", key, userID+"\x00", "0")
			}
		}
	}
	return dump
}
