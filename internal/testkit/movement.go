package testkit

import (
	"context"
	"crypto/rand"
	"testing"

	"github.com/stretchr/testify/require"
)

// ForgetToday makes an ALL_TIME leaderboard with rankMovement look as if its day had begun with the entries that it
// has now. It stands in for midnight on Redis, whose clock cannot be moved. The id must need no escaping.
func (s *Store) ForgetToday(t testing.TB, leaderboardID string) {
	t.Helper()
	ctx, hash := context.Background(), s.Prefix+":{b:"+leaderboardID+"}"
	stretch := hash + ":" + s.Client.HGet(ctx, hash, "generation").Val() + ":ALL_TIME:"
	require.NoError(t, s.Client.Unlink(ctx, stretch+"notes", stretch+"places").Err())
	require.NoError(t, s.Client.HSet(ctx, hash, "movementSince", 0, "top", rand.Text()).Err())
}
