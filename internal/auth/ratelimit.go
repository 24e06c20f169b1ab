package auth

import (
	"fmt"
	"time"

	"github.com/maypok86/otter/v2"
	"golang.org/x/time/rate"

	"github.com/topmost/topmost/internal/fault"
)

const (
	burstSeconds = 10
	maxAccounts  = 100_000
)

// Limiter gives each user or anonymous address a budget of calls a second on
// this server. It is safe for concurrent use.
type Limiter struct {
	perSecond int
	buckets   perAccount[*rate.Limiter]
}

// perAccount is an otter cache, behind an interface so that importers do not compile its generic code again.
type perAccount[V any] interface {
	ComputeIfAbsent(account string, create func() (value V, cancel bool)) (V, bool)
}

// NewLimiter returns a limiter. With perSecond 0 it allows everything.
func NewLimiter(perSecond int) *Limiter {
	return &Limiter{perSecond: perSecond, buckets: otter.Must(&otter.Options[string, *rate.Limiter]{
		MaximumSize: maxAccounts,
		// An idle bucket is full by then, so forgetting it changes nothing.
		ExpiryCalculator: otter.ExpiryAccessing[string, *rate.Limiter](burstSeconds * time.Second),
	})}
}

// Take spends calls from the caller's budget, or refuses and spends none.
// Of the calls, `paid` were taken earlier for the same request.
func (l *Limiter) Take(caller *Caller, calls, paid int) error {
	if l.perSecond == 0 || caller.Allowance.Unmetered || calls <= paid {
		return nil
	}
	burst := l.perSecond * burstSeconds
	if calls > burst {
		reason := fmt.Sprintf("has %d root fields and batch inputs; send at most %d at once", calls, burst)
		return &fault.Error{Code: fault.RateLimited, Field: "query", Reason: reason, RetryAfterSeconds: burstSeconds}
	}
	bucket, _ := l.buckets.ComputeIfAbsent(caller.Account(), func() (*rate.Limiter, bool) {
		return rate.NewLimiter(rate.Limit(l.perSecond), burst), false
	})
	if bucket.AllowN(time.Now(), calls-paid) {
		return nil
	}
	wait := time.Duration((float64(calls) - bucket.Tokens()) / float64(l.perSecond) * float64(time.Second))
	return fault.Limited(fault.RateLimited, wait, "query", "exceeds %d root fields and batch inputs a second", l.perSecond)
}
