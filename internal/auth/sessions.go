package auth

import (
	"sync"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/topmost/topmost/internal/fault"
)

const (
	sessionsPerWindow = 600
	sessionWindow     = time.Hour
)

// SessionLimiter bounds the guest sessions that each address starts on this server,
// in the hour from its first session. It is safe for concurrent use.
type SessionLimiter struct{ windows perAccount[*window] }

type window struct {
	mu      sync.Mutex
	ends    time.Time
	started int
}

// NewSessionLimiter returns a limiter.
func NewSessionLimiter() *SessionLimiter {
	return &SessionLimiter{otter.Must(&otter.Options[string, *window]{
		MaximumSize: maxAccounts, ExpiryCalculator: otter.ExpiryAccessing[string, *window](sessionWindow),
	})}
}

// Close ends the goroutine that forgets idle addresses.
func (l *SessionLimiter) Close() { l.windows.StopAllGoroutines() }

// Take counts sessions, or refuses and counts none. A guest only renews their own session, which is free.
func (l *SessionLimiter) Take(caller *Caller, sessions int, now time.Time) error {
	if sessions == 0 || caller.Allowance.Unmetered || caller.IsGuest() {
		return nil
	}
	w, _ := l.windows.ComputeIfAbsent(caller.Address, func() (*window, bool) { return new(window), false })
	w.mu.Lock()
	defer w.mu.Unlock()
	if !now.Before(w.ends) {
		w.ends, w.started = now.Add(sessionWindow), 0
	}
	if w.started+sessions > sessionsPerWindow {
		return fault.Limited(fault.RateLimited, w.ends.Sub(now), "startGuestSession", "exceeds %d sessions an hour from one address", sessionsPerWindow)
	}
	w.started += sessions
	return nil
}
