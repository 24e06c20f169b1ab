// Package faults_test breaks things under concurrent writes, and checks what is
// stored against a ledger of what was acknowledged. Times are logged, never asserted.
package faults_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// await waits for a condition, and returns how long that took.
func await(t *testing.T, what string, done func() bool) time.Duration {
	t.Helper()
	start := time.Now()
	testkit.Await(t, what, done)
	return time.Since(start).Round(time.Millisecond)
}

// status returns a route's HTTP status, or 0 if nothing answers.
func status(url string) int {
	reply, err := http.Get(url)
	if err != nil {
		return 0
	}
	_ = reply.Body.Close()
	return reply.StatusCode
}
