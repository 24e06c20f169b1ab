package testkit

import (
	"fmt"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Patience is how long a test waits for something that must happen. It guards
// against hanging, and says nothing about speed.
const Patience = 30 * time.Second

// Await returns once a condition holds. Unlike require.Eventually it asks in
// the test's own goroutine, so the condition may end the test.
func Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	require.NoError(t, until(what, done))
}

// until asks ever less often, so that a long wait for a dear condition costs little.
func until(what string, done func() bool) error {
	deadline := time.Now().Add(Patience)
	for pause := time.Millisecond; !done(); pause = min(2*pause, 50*time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("gave up waiting for %s", what)
		}
		time.Sleep(pause)
	}
	return nil
}

// AwaitTime returns once the stores' clock has reached a time. A real Redis's cannot be moved, so keep the time near.
func AwaitTime(at time.Time) { time.Sleep(time.Until(at)) }

// BeforeDeadline calls prepare with a deadline soon to come, and returns that deadline before it has passed.
//
// If a busy machine does not finish in time, what prepare saw means nothing. Its failures are then
// dropped, and it is called again with a later deadline, so it must start afresh each time.
func BeforeDeadline(t testing.TB, prepare func(t testing.TB, deadline time.Time)) time.Time {
	t.Helper()
	for lead := 500 * time.Millisecond; lead < Patience; lead *= 2 {
		deadline, try := time.Now().Add(lead).Truncate(time.Millisecond), &attempt{TB: t}
		var running sync.WaitGroup
		running.Go(func() { prepare(try, deadline) })
		running.Wait()
		if time.Now().Before(deadline) {
			require.Empty(t, try.accept())
			return deadline
		}
	}
	require.FailNow(t, "no attempt ended before its deadline")
	return time.Time{}
}

// attempt holds back a test's failures until it is accepted. Clients that it has made then fail the test itself.
type attempt struct {
	testing.TB
	mu       sync.Mutex
	accepted bool
	failures []string
}

func (a *attempt) accept() (failures []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.accepted = true
	return a.failures
}

// holdBack keeps a failure, unless the attempt is accepted.
func (a *attempt) holdBack(failure string) (held bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.accepted {
		a.failures = append(a.failures, failure)
	}
	return !a.accepted
}

func (a *attempt) Errorf(format string, args ...any) {
	if !a.holdBack(fmt.Sprintf(format, args...)) {
		a.TB.Errorf(format, args...)
	}
}

func (a *attempt) FailNow() {
	if a.holdBack("it stopped there") {
		runtime.Goexit()
	}
	a.TB.FailNow()
}
