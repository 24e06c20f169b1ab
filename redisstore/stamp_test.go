package redisstore_test

import (
	"cmp"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/embedded"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore"
)

func FuzzStampOnRedis(f *testing.F) { fuzzStamp(f, redisconn.Patient(testkit.StartRedis(f).Client)) }

func FuzzStampEmbedded(f *testing.F) {
	folder, err := embedded.Open(f.TempDir(), slog.New(slog.DiscardHandler))
	require.NoError(f, err)
	f.Cleanup(func() { require.NoError(f, folder.Close()) })
	fuzzStamp(f, folder.Conn)
}

// fuzzStamp checks that Go and Lua read back the stamps that Lua writes, and
// that members sort by time and then by sequence, whatever the user's id.
func fuzzStamp(f *testing.F, conn *redisconn.Conn) {
	const most = 1<<48 - 1
	script := redisconn.NewScript(redisstore.LuaSource("lib/seek"), redisstore.LuaSource("lib/entries"), `
		local a = newStamp(tonumber(ARGV[1]), tonumber(ARGV[2])) .. ARGV[5]
		local b = newStamp(tonumber(ARGV[3]), tonumber(ARGV[4])) .. 'm'
		return {a, b, reachedAtOf(a), sortsBefore(a, b) and 1 or 0}`)
	f.Add(uint64(0), uint64(0), uint64(0), uint64(0), "a")
	f.Add(uint64(1774994400000), uint64(255), uint64(1774994400000), uint64(256), "z")
	f.Add(uint64(1<<24), uint64(0), uint64(1<<24-1), uint64(most), "玩家")
	f.Add(uint64(most), uint64(1<<32), uint64(most), uint64(0x80), "}{:")
	f.Fuzz(func(t *testing.T, timeA, sequenceA, timeB, sequenceB uint64, user string) {
		timeA, sequenceA, timeB, sequenceB = timeA&most, sequenceA&most, timeB&most, sequenceB&most
		reply, err := conn.Run(t.Context(), script, nil, timeA, sequenceA, timeB, sequenceB, user)
		require.NoError(t, err)
		a, b := reply.At(0).Text(), reply.At(1).Text()

		reachedAt, userID := redisstore.SplitMember(a)
		require.Equal(t, int64(timeA), reachedAt.UnixMilli())
		require.Equal(t, int64(timeA), reply.At(2).Int64())
		require.Equal(t, user, userID)

		order := cmp.Or(cmp.Compare(timeA, timeB), cmp.Compare(sequenceA, sequenceB), cmp.Compare(user, "m"))
		require.Equal(t, order, cmp.Compare(a, b))
		require.Equal(t, order < 0, reply.At(3).Int() == 1)
	})
}
