package jobs

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestPausesDoubleUpToFiveMinutes(t *testing.T) {
	for failures, seconds := range map[int]time.Duration{1: 1, 2: 2, 3: 4, 9: 256, 10: 300, 64: 300, 2000: 300} {
		require.Equal(t, seconds*time.Second, retryAfter(failures), failures)
	}
}
