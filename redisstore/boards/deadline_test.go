package boards_test

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore/boards"
)

// Redis 7.0 deletes a key at once if its deadline passes while a script runs.
// A busy leaderboard with no retention meets that at every midnight.
func TestScoresInFlightAtTheDeadline(t *testing.T) {
	server := testkit.StartRedis(t)
	conn, err := redisconn.Dial(t.Context(), redisconn.Single, server.URL(), "--redis-mode")
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	store := openBoards(t, conn, server.Store())

	// A round counts only if the deadline fell among accepted scores. On a
	// machine that stalled past it, the next round gets longer.
	const shortestLife = 20 * time.Millisecond
	life := shortestLife
	for round, played := 0, 0; played < 40; round++ {
		require.Less(t, life, testkit.Patience, "no score is accepted before the deadline")
		if playToTheDeadline(t, store, fmt.Sprint(round), life) == 0 {
			life *= 2
			continue
		}
		played++
		life = max(shortestLife, life/2)
	}
}

// playToTheDeadline keeps a new leaderboard busy for all its life, and returns how many scores it accepted.
func playToTheDeadline(t *testing.T, store *boards.Store, boardID string, life time.Duration) int64 {
	deadline := time.Now().Add(life).Truncate(time.Millisecond)
	settings := boardSettings(boardID, leaderboard.AllTime, leaderboard.Daily, leaderboard.Weekly, leaderboard.Monthly)
	settings.EndsAt, settings.RetentionSeconds = &deadline, new(0)
	_, err := store.CreateLeaderboard(t.Context(), settings)
	if fault.CodeOf(err) == fault.BadUserInput && !time.Now().Before(deadline) {
		return 0
	}
	require.NoError(t, err)

	ctx, cancel := context.WithDeadline(t.Context(), deadline.Add(testkit.Patience))
	defer cancel()
	var accepted atomic.Int64
	var players errgroup.Group
	for player := range 16 {
		players.Go(func() error {
			for ctx.Err() == nil {
				_, err := store.Submit(ctx, &leaderboard.Submission{LeaderboardID: boardID, UserID: fmt.Sprint(player), Score: 1})
				if fault.CodeOf(err) == fault.NotFound && !time.Now().Before(deadline) {
					return nil
				}
				if err != nil {
					return err
				}
				accepted.Add(1)
			}
			return errors.New("the leaderboard outlived its deadline")
		})
	}
	require.NoError(t, players.Wait())
	return accepted.Load()
}
