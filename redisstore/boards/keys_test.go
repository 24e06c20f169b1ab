package boards_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
)

func namesIn(t *testing.T, declared any) []string {
	text, err := json.Marshal(declared)
	require.NoError(t, err)
	var names map[string]string
	require.NoError(t, json.Unmarshal(text, &names))
	return slices.Collect(maps.Values(names))
}

func TestLuaNamesTheKeysThatGoDeclares(t *testing.T) {
	type args struct {
		Hash   string `json:"hash" script:"key"`
		Prefix string `json:"prefix"`
	}
	script := redisconn.NewScript[args, struct{ Board, Standings []string }](scriptWith(t, `local board = include('board')
local standings = include('standings')
local verdict = include('verdict')
local b = board.openToWrite({hash = args.hash, prefix = args.prefix, revision = 'R'})
local s = {name = 'ALL_TIME', ties = 'DENSE', league = {}, teams = {}, finalAt = 1}
local named = include('movement').keysOf(b, s)
for _, key in pairs(standings.keysOf(b, s)) do named[#named + 1] = key end
return verdict.ok(board.keys(b), named)`), "lua/test.lua")
	space, err := keys.New("topmost")
	require.NoError(t, err)
	names, conn := space.Leaderboard("b", "G"), embeddedConn(t)
	require.NoError(t, conn.Do(t.Context(), "hset", names.Hash, "revision", "R", "usesSegments", 1, "usesHiding", 1))

	named, err := script.Run(t.Context(), conn, args{Hash: names.Hash, Prefix: names.Prefix})
	require.NoError(t, err)
	require.ElementsMatch(t, namesIn(t, names), named.Board)
	require.ElementsMatch(t, namesIn(t, names.Standings("ALL_TIME")), named.Standings)
}

func TestAPlainScoreSpendsNoCommandOnOtherFeaturesOrItsLastTie(t *testing.T) {
	server := testkit.StartRedis(t)
	store := openBoards(t, redisconn.Patient(server.Client), server.Store())
	settings := boardSettings("b", leaderboard.AllTime)
	settings.Ties = leaderboard.FirstToReach
	_, err := store.CreateLeaderboard(t.Context(), settings)
	require.NoError(t, err)
	for range 2 {
		require.NoError(t, server.Client.ConfigResetStat(t.Context()).Err())
		_, err := store.Submit(t.Context(), &leaderboard.Submission{LeaderboardID: "b", UserID: "ann", Score: 1, SkipPrevious: true})
		require.NoError(t, err)
	}
	calls := map[string]string{}
	for name, stats := range server.Client.InfoMap(t.Context(), "commandstats").Val()["Commandstats"] {
		if command := strings.TrimPrefix(name, "cmdstat_"); !strings.HasPrefix(command, "config") {
			calls[command], _, _ = strings.Cut(strings.TrimPrefix(stats, "calls="), ",")
		}
	}
	require.Equal(t, map[string]string{
		"evalsha": "1", "hmget": "2", "time": "1", "zcard": "3", "hlen": "2", // the checks
		"zmscore": "1", "zrem": "1", "zadd": "1", "hset": "3", "zrank": "1", "publish": "1",
	}, calls)
}
