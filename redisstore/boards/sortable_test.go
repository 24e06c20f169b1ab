package boards_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore/boards"
)

func FuzzSortableOnRedis(f *testing.F) {
	fuzzSortable(f, redisconn.Patient(testkit.StartRedis(f).Client))
}

func FuzzSortableEmbedded(f *testing.F) { fuzzSortable(f, embeddedConn(f)) }

// fuzzSortable checks that Go and Lua read back the numbers that Lua writes, and that their bytes sort as they do.
func fuzzSortable(f *testing.F, conn *redisconn.Conn) {
	type args struct {
		A float64 `json:"a"`
		B float64 `json:"b"`
	}
	type result struct {
		A, B    string
		Decoded float64
	}
	script := redisconn.NewScript[args, result](scriptWith(f, `local exact = include('exact')
local sortable = include('sortable')
local verdict = include('verdict')
local a, b = sortable.encode(args.a), sortable.encode(args.b)
return verdict.ok(a, b, exact(sortable.decode(b .. a, 9)))`), "lua/test.lua")
	edges := []float64{0, 0.000001, 0.1, 0.5, 1, 1.000001, 2, 1 << 31, 1<<32 - 1, 999999999.999999, 1 << 52, leaderboard.MaxScore - 1, leaderboard.MaxScore}
	for i, edge := range edges {
		below := edges[max(0, i-1)]
		f.Add(edge, below)
		f.Add(-edge, -below)
	}
	f.Fuzz(func(t *testing.T, a, b float64) {
		if leaderboard.CheckScore(a) != nil || leaderboard.CheckScore(b) != nil {
			t.Skip("no script gets such a number")
		}
		a, b = leaderboard.LowestFirst.Flip(leaderboard.Round(a)), leaderboard.LowestFirst.Flip(leaderboard.Round(b))
		got, err := script.Run(t.Context(), conn, args{a, b})
		require.NoError(t, err)
		require.Equal(t, a, boards.SortableNumber(got.A))
		require.Equal(t, a, got.Decoded)
		require.Equal(t, cmp.Compare(a, b), cmp.Compare(got.A, got.B))
	})
}
