package redisconn_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/redisconn"
)

func TestHeadsAreTheSameForFewKeysAndForMany(t *testing.T) {
	eachLua(t, func(t *testing.T, conn *redisconn.Conn) {
		require.NoError(t, conn.Do(t.Context(), "mset", "short", "ab", "long", "abcdef"))
		require.NoError(t, conn.Do(t.Context(), "sadd", "set", "a"))
		for _, times := range []int{0, 1, 100} {
			heads, err := conn.Heads(t.Context(), slices.Repeat([]string{"short", "long", "missing", "set"}, times), 4)
			require.NoError(t, err)
			require.Equal(t, slices.Repeat([]string{"ab", "abcd", "", ""}, times), heads)
		}
	})
}
