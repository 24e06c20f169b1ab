package boards_test

import (
	"io/fs"
	"log/slog"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/embedded"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore"
	"github.com/topmost/topmost/redisstore/boards"
)

// openBoards opens the store with no API in front, for tests that must act between two commands.
func openBoards(t *testing.T, conn *redisconn.Conn, place *testkit.Store) *boards.Store {
	space, err := keys.New(place.Prefix)
	require.NoError(t, err)
	store, err := redisstore.Open(t.Context(), conn, space, metrics.New(conn.Client.PoolStats))
	require.NoError(t, err)
	return store.Boards
}

func boardSettings(id string, periods ...leaderboard.Period) *leaderboard.Settings {
	return &leaderboard.Settings{
		ID: id, Order: leaderboard.HighestFirst, Operator: leaderboard.Add, Ties: leaderboard.Dense, Periods: periods, TimeZone: "UTC",
	}
}

func embeddedConn(t testing.TB) *redisconn.Conn {
	folder, err := embedded.Open(t.TempDir(), slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, folder.Close()) })
	return folder.Conn
}

// scriptWith returns the files for a test's script, lua/test.lua, with the store's helpers.
func scriptWith(t testing.TB, source string) fstest.MapFS {
	files := fstest.MapFS{"lua/test.lua": {Data: []byte(source)}}
	helpers, err := fs.Glob(boards.Lua, "lua/lib/*.lua")
	require.NoError(t, err)
	for _, name := range helpers {
		text, err := boards.Lua.ReadFile(name)
		require.NoError(t, err)
		files[name] = &fstest.MapFile{Data: text}
	}
	return files
}
