package redisstore_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore"
)

// Redis 7.0 deletes a key at once if its deadline passes while a script runs.
// A busy leaderboard with no retention meets that at every midnight.
func TestScoresInFlightAtTheDeadline(t *testing.T) {
	server := testkit.StartRedis(t)
	conn, err := redisconn.Dial(t.Context(), redisconn.Single, server.URL())
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	store := openBoards(t, conn, server.Store())

	for round, created := 0, 0; created < 40; round++ {
		settings := boardSettings(fmt.Sprint(round), leaderboard.AllTime, leaderboard.Daily, leaderboard.Weekly, leaderboard.Monthly)
		settings.EndsAt, settings.RetentionSeconds = new(time.Now().Add(20*time.Millisecond).Truncate(time.Millisecond)), new(0)
		if _, err = store.CreateLeaderboard(t.Context(), settings); fault.CodeOf(err) == fault.BadUserInput {
			continue // the machine stalled past the deadline
		}
		require.NoError(t, err)
		created++
		var players errgroup.Group
		for player := range 16 {
			players.Go(func() error { return playUntilGone(t.Context(), store, settings.ID, fmt.Sprint(player)) })
		}
		require.NoError(t, players.Wait())
	}
}

func playUntilGone(ctx context.Context, store *redisstore.Store, boardID, userID string) error {
	for {
		_, err := store.Submit(ctx, &leaderboard.Submission{LeaderboardID: boardID, UserID: userID, Score: 1})
		if fault.CodeOf(err) == fault.NotFound {
			return nil
		} else if err != nil {
			return err
		}
	}
}
