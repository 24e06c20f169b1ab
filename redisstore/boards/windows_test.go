package boards_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/testkit"
)

func TestAScoreDuringARemovalStaysInAllItsWindowsOrNone(t *testing.T) {
	const days = 31
	server := testkit.StartRedis(t)
	place := server.Store()
	remover, wire := openWired(t, server, place)
	scorer, _ := openWired(t, server, place)
	settings := boardSettings("b", leaderboard.Rolling)
	settings.RollingDays, settings.TeamPrefix = new(days), new("t:")
	submit := func(at *time.Time) error {
		_, err := scorer.Submit(t.Context(), &leaderboard.Submission{LeaderboardID: "b", UserID: "the-player", Score: 1, At: at})
		return err
	}
	wire.trip = func() error { return submit(nil) }

	outcomes := map[int]bool{}
	for step := 1; ; step++ {
		_, err := scorer.CreateLeaderboard(t.Context(), settings)
		require.NoError(t, err)
		// These list more windows than one script takes, and only some of those that a score reaches now.
		require.NoError(t, submit(new(time.Now().AddDate(0, 0, -10))))
		require.NoError(t, submit(new(time.Now().AddDate(0, 0, -30))))
		wire.left = step
		_, _, err = remover.RemoveEntry(t.Context(), "b", "the-player", nil)
		require.NoError(t, err)
		if wire.left > 0 {
			break
		}
		outcomes[len(place.Dump(t).Mentioning(":entries"))] = true
		_, err = scorer.DeleteLeaderboard(t.Context(), "b")
		require.NoError(t, err)
	}
	require.Equal(t, map[int]bool{0: true, days: true}, outcomes)
}
