package auth

import (
	"sync"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/topmost/topmost/internal/fault"
)

const sessionsPerHour = 600

// SessionLimiter bounds the guest sessions that each address starts on this server,
// in the hour from its first session. It is safe for concurrent use.
type SessionLimiter struct{ hours perAccount[*sessionHour] }

type sessionHour struct {
	mu      sync.Mutex
	ends    time.Time
	started int
}

// NewSessionLimiter returns a limiter.
func NewSessionLimiter() *SessionLimiter {
	return &SessionLimiter{otter.Must(&otter.Options[string, *sessionHour]{
		MaximumSize: maxAccounts, ExpiryCalculator: otter.ExpiryAccessing[string, *sessionHour](time.Hour),
	})}
}

// Close ends the goroutine that forgets idle addresses.
func (l *SessionLimiter) Close() { l.hours.StopAllGoroutines() }

// Take counts sessions, or refuses and counts none. A guest only renews their own session, which is free.
func (l *SessionLimiter) Take(caller *Caller, sessions int, now time.Time) error {
	if sessions == 0 || caller.Allowance.Unmetered || caller.IsGuest() {
		return nil
	}
	hour, _ := l.hours.ComputeIfAbsent(caller.Address, func() (*sessionHour, bool) { return new(sessionHour), false })
	hour.mu.Lock()
	defer hour.mu.Unlock()
	if !now.Before(hour.ends) {
		hour.ends, hour.started = now.Add(time.Hour), 0
	}
	if hour.started+sessions > sessionsPerHour {
		return fault.Limited(fault.RateLimited, hour.ends.Sub(now), "startGuestSession", "exceeds %d sessions an hour from one address", sessionsPerHour)
	}
	hour.started += sessions
	return nil
}
