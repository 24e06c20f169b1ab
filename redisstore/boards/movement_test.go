package boards_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
)

func TestYesterdaysRanksCostNoScriptAndOnlyThoseWhoAsk(t *testing.T) {
	server := testkit.StartRedis(t)
	keys := server.Store()
	store := openBoards(t, redisconn.Patient(server.Client), keys)
	standings := map[bool]*leaderboard.Standings{}
	for _, moves := range []bool{false, true} {
		settings := boardSettings(fmt.Sprint(moves), leaderboard.AllTime)
		settings.RankMovement, settings.TimeZone = moves, fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12)
		board, err := store.CreateLeaderboard(t.Context(), settings)
		require.NoError(t, err)
		for range 2 {
			keys.ForgetToday(t, board.ID)
			_, err = store.Submit(t.Context(), &leaderboard.Submission{LeaderboardID: board.ID, UserID: "ann", Score: 1})
			require.NoError(t, err)
		}
		standings[moves], err = board.Standings(nil, nil, nil)
		require.NoError(t, err)
	}
	commands := func(reading *leaderboard.Reading) map[string]string {
		require.NoError(t, server.Client.ConfigResetStat(t.Context()).Err())
		store.Read(t.Context(), reading)
		require.NoError(t, reading.Err)
		calls := map[string]string{}
		for name, stats := range server.Client.InfoMap(t.Context(), "commandstats").Val()["Commandstats"] {
			calls[strings.TrimPrefix(name, "cmdstat_")], _, _ = strings.Cut(strings.TrimPrefix(stats, "calls="), ",")
		}
		return calls
	}
	commands(&leaderboard.Reading{Standings: standings[false]}) // loads the script
	require.Equal(t, commands(&leaderboard.Reading{Standings: standings[false], Top: 50}), commands(&leaderboard.Reading{Standings: standings[true], Top: 50}))

	asking := &leaderboard.Reading{Standings: standings[true], Top: 50, Yesterday: true}
	require.Equal(t, "1", commands(asking)["evalsha"])
	require.Equal(t, new(1), asking.Best[0].RankYesterday)
}
