package testkit_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// recorder stands in for a test, and records whether it was failed.
type recorder struct {
	testing.TB
	failed bool
}

func (r *recorder) Errorf(string, ...any) { r.failed = true }
func (r *recorder) FailNow()              { r.failed = true }

func TestOnlyAnAttemptThatEndsBeforeItsDeadlineCounts(t *testing.T) {
	for name, c := range map[string]struct {
		takes                   time.Duration
		wrongInTime, wrongLater bool
		fails                   bool
	}{
		"too slow at first":      {takes: 3 * time.Second},
		"always too slow":        {takes: testkit.Patience, fails: true},
		"wrong in time":          {wrongInTime: true, fails: true},
		"wrong once it is taken": {wrongLater: true, fails: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			test := &recorder{TB: t}
			var last testing.TB
			testkit.BeforeDeadline(test, func(t testing.TB, deadline time.Time) {
				last = t
				time.Sleep(c.takes)
				require.True(t, time.Now().Before(deadline))
				require.False(t, c.wrongInTime)
			})
			assert.False(last, c.wrongLater)
			require.Equal(t, c.fails, test.failed, name)
		})
	}
}
