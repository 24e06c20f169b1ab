package redisconn

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

type numberedArgs struct {
	Key string `json:"key" script:"key"`
}

func TestAMemoBuildsRepeatedArgumentsOnce(t *testing.T) {
	memo, builds := NewMemo[int, numberedArgs](), 0
	for range 3 {
		memo.Get(7, func() numberedArgs {
			builds++
			return numberedArgs{Key: "seven"}
		})
	}
	require.Equal(t, 1, builds)
}

func TestArgumentsThatShareASlotAreNeverMistakenForEachOther(t *testing.T) {
	memo := NewMemo[int, numberedArgs]()
	for n := range 8 * memoSlots {
		from := n % (4 * memoSlots)
		key := fmt.Sprint("key", from)
		got := memo.Get(from, func() numberedArgs { return numberedArgs{Key: key} })
		require.Equal(t, []string{key}, got.keys)
		require.JSONEq(t, fmt.Sprintf(`{"key":%q}`, key), got.json)
	}
}
