package leaderboard_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/leaderboard"
)

func TestWithRankMovementNoReplyOrPlanOutlastsTheDay(t *testing.T) {
	midnight := january(4, 0)
	board := eventAt(t, midnight.Add(-time.Minute))
	board.Periods, board.CacheSeconds = []leaderboard.Period{leaderboard.AllTime}, new(3600)
	require.Equal(t, 3600, board.MaxAge(0))
	require.True(t, board.Plan(nil).HoldsAt(midnight))

	board.RankMovement = true
	require.Equal(t, 60, board.MaxAge(0))
	require.False(t, board.Plan(nil).HoldsAt(midnight))
	require.False(t, board.Plan(new(january(2, 0))).HoldsAt(midnight))
}
