package redisconn

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func holds(c *Cache[string, int], key string) bool {
	_, good := c.Get(key, time.Now())
	return good
}

func TestAValueIsGoodForHalfASecondFromTheStartOfItsRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := NewCache[string, int](1000)
		c.Put("first", 1, 1, time.Now())
		time.Sleep(300 * time.Millisecond)
		began := time.Now()
		time.Sleep(100 * time.Millisecond)
		c.Put("slow", 2, 1, began)
		time.Sleep(399 * time.Millisecond)
		c.Put("turns the cache over", 3, 1, time.Now())
		require.False(t, holds(c, "first"))
		require.True(t, holds(c, "slow"))
		time.Sleep(time.Millisecond)
		require.False(t, holds(c, "slow"))
	})
}

func TestAWriteOutdatesItsOwnKeyEvenForAReadInFlight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, began := NewCache[string, int](1000), time.Now()
		c.Put("written", 1, 1, began)
		c.Put("other", 1, 1, began)
		time.Sleep(time.Millisecond)
		c.Wrote("written")
		c.Put("written", 1, 1, began)
		require.False(t, holds(c, "written"))
		require.True(t, holds(c, "other"))
		time.Sleep(time.Millisecond)
		c.Put("written", 2, 1, time.Now())
		require.True(t, holds(c, "written"))
	})
}

func TestAFullCacheTakesNoValueButStillNotesWrites(t *testing.T) {
	c := NewCache[string, int](1000)
	c.Put("a", 1, 500, time.Now())
	c.Put("b", 1, 1, time.Now())
	require.True(t, holds(c, "a"))
	require.False(t, holds(c, "b"))
	c.Wrote("a")
	require.False(t, holds(c, "a"))
}

func TestOneReadKeepsEachValueExceptThoseWrittenSince(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, began, keys := NewCache[string, int](1000), time.Now(), []string{"a", "written", "b", "too large"}
		time.Sleep(time.Millisecond)
		c.Wrote("written")
		c.PutEach(keys, []int{1, 2, 3, 497}, func(_ string, value int) int { return value }, began)
		require.Equal(t, []int{1, 0, 3, 0}, c.GetEach(keys, time.Now()))
	})
}
