package boards_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore/boards"
)

func FuzzStampOnRedis(f *testing.F) { fuzzStamp(f, redisconn.Patient(testkit.StartRedis(f).Client)) }

func FuzzStampEmbedded(f *testing.F) { fuzzStamp(f, embeddedConn(f)) }

// fuzzStamp checks that Go and Lua read back the stamps that Lua writes, and
// that members sort by time and then by sequence, whatever the user's id.
func fuzzStamp(f *testing.F, conn *redisconn.Conn) {
	const most = 1<<48 - 1
	type args struct {
		TimeA     uint64 `json:"timeA"`
		SequenceA uint64 `json:"sequenceA"`
		TimeB     uint64 `json:"timeB"`
		SequenceB uint64 `json:"sequenceB"`
		User      string `json:"user"`
	}
	type result struct {
		A, B, User string
		ReachedAt  int64
		Before     bool
	}
	files := scriptWith(f, `local member = include('member')
local seek = include('seek')
local verdict = include('verdict')
local a = member.stamp(args.timeA, args.sequenceA) .. args.user
local b = member.stamp(args.timeB, args.sequenceB) .. 'm'
return verdict.ok(a, b, member.user(a), member.reachedAt(a), seek.compare({string.byte(a, 1, #a)}, {string.byte(b, 1, #b)}) < 0)`)
	script := redisconn.NewScript[args, result](files, "lua/test.lua")
	f.Add(uint64(0), uint64(0), uint64(0), uint64(0), "a")
	f.Add(uint64(1774994400000), uint64(255), uint64(1774994400000), uint64(256), "z")
	f.Add(uint64(1<<24), uint64(0), uint64(1<<24-1), uint64(most), "玩家")
	f.Add(uint64(most), uint64(1<<32), uint64(most), uint64(0x80), "}{:")
	f.Fuzz(func(t *testing.T, timeA, sequenceA, timeB, sequenceB uint64, user string) {
		timeA, sequenceA, timeB, sequenceB = timeA&most, sequenceA&most, timeB&most, sequenceB&most
		if valid.ID("user", user) != nil {
			t.Skip("no script gets such an id")
		}
		got, err := script.Run(t.Context(), conn, args{timeA, sequenceA, timeB, sequenceB, user})
		require.NoError(t, err)

		entry, err := boards.DecodeMember(got.A)
		require.NoError(t, err)
		require.Equal(t, int64(timeA), entry.ReachedAt.UnixMilli())
		require.Equal(t, int64(timeA), got.ReachedAt)
		require.Equal(t, int64(sequenceA), entry.Sequence)
		require.Equal(t, user, entry.UserID)
		require.Equal(t, user, got.User)

		order := cmp.Or(cmp.Compare(timeA, timeB), cmp.Compare(sequenceA, sequenceB), cmp.Compare(user, "m"))
		require.Equal(t, order, cmp.Compare(got.A, got.B))
		require.Equal(t, order < 0, got.Before)
	})
}
