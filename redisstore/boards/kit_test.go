package boards_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore/boards"
)

// openBoards opens the store with no API in front, for tests that must act between two commands.
func openBoards(t *testing.T, conn *redisconn.Conn, place *testkit.Store) *boards.Store {
	space, err := keys.New(place.Prefix)
	require.NoError(t, err)
	return boards.New(conn, space, metrics.New(conn.Client.PoolStats))
}

func boardSettings(id string, periods ...leaderboard.Period) *leaderboard.Settings {
	return &leaderboard.Settings{
		ID: id, Order: leaderboard.HighestFirst, Operator: leaderboard.Add, Ties: leaderboard.Dense, Periods: periods, TimeZone: "UTC",
	}
}
