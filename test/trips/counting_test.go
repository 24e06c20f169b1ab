package trips_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A proxy that counted too few would let every other test here pass.
func (l *lab) countsOnlyTripsThatFollowOneAnother(t *testing.T) {
	client := redis.NewUniversalClient(&redis.UniversalOptions{
		Addrs: []string{strings.TrimPrefix(l.proxied.URL, "redis://")}, IsClusterMode: len(l.nodes) > 1, Protocol: 2,
	})
	t.Cleanup(func() { _ = client.Close() })
	threeSteps := func() {
		assert.NoError(t, client.Incr(t.Context(), "first").Err())

		var sideBySide sync.WaitGroup
		for i := range 6 {
			sideBySide.Go(func() { assert.NoError(t, client.Incr(t.Context(), fmt.Sprint("beside", i)).Err()) })
		}
		sideBySide.Wait()

		long := client.Pipeline()
		for i := range 500 {
			long.Set(t.Context(), fmt.Sprint("piped", i), strings.Repeat("x", 1000), 0)
		}
		_, err := long.Exec(t.Context())
		assert.NoError(t, err)
	}
	requireAtMost(t, 3, "round trips", func(try int) int {
		trips := l.proxy.count(holds[try], 10, threeSteps)
		require.GreaterOrEqual(t, trips, 3)
		return trips
	})
}
