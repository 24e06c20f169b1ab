package docs_test

import (
	"testing"
	"time"

	"github.com/topmost/topmost/internal/testkit"
)

// The clock stands still, so that no day ends between two examples.
func TestTheRollingPage(t *testing.T) {
	t.Parallel()
	noon := time.Date(2026, time.March, 30, 10, 0, 0, 0, time.UTC)
	testkit.Simulate(t, noon, func(t *testing.T, server *testkit.Simulation) {
		runExamples(t, &testkit.Server{Client: server.Client}, blocksOf(t, "docs/rolling.md"),
			testkit.Vars{"weekAgo": noon.AddDate(0, 0, -7), "yesterday": noon.AddDate(0, 0, -1)})
	})
}
