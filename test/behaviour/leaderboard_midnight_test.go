package behaviour_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestADayEndsByTheClockAlone(t *testing.T) {
	t.Parallel()
	midnight := time.Date(2026, time.March, 3, 0, 0, 0, 0, time.UTC)
	testkit.Simulate(t, midnight.Add(-time.Hour), func(t *testing.T, server *testkit.Simulation) {
		board := newBoard(server.Client, "b", testkit.Vars{"periods": []string{"DAILY"}})
		board.play("a=1")
		server.SkipTo(midnight.Add(-5 * time.Second))
		live := server.Follow(`subscription { standings(leaderboardId: "b") { totalCount } }`, nil)
		require.Equal(t, "1", live.Next().At("standings.totalCount"))
		live.Until("standings.totalCount", "0")
		require.WithinRange(t, time.Now(), midnight, midnight.Add(2*time.Second))
		board.via(server.As(t, "a")).in("periodsAgo: 1").shows("1 a* 1")
	})
}
