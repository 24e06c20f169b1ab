package redisstore_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore"
)

// openBoards opens the store with no API in front, for tests that must act between two commands.
func openBoards(t *testing.T, conn *redisconn.Conn, place *testkit.Store) *redisstore.Store {
	space, err := keys.New(place.Prefix)
	require.NoError(t, err)
	store, err := redisstore.Open(t.Context(), conn, space, metrics.New(conn.Client.PoolStats))
	require.NoError(t, err)
	return store
}

func boardSettings(id string, periods ...leaderboard.Period) *leaderboard.Settings {
	return &leaderboard.Settings{
		ID: id, Order: leaderboard.HighestFirst, Operator: leaderboard.Add, Ties: leaderboard.Dense, Periods: periods, TimeZone: "UTC",
	}
}
