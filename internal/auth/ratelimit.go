package auth

import (
	"time"

	"github.com/maypok86/otter/v2"
)

const (
	// burst is how far ahead a caller may spend.
	burst       = 10 * time.Second
	maxAccounts = 100_000
)

// Budget gives each user or anonymous address some calls a second on this server, and lets them
// save up a burst. Unlike a rate.Limiter, it can be overdrawn. It is safe for concurrent use.
type Budget struct {
	perSecond int
	// fullAt says when each account will have its whole burst again.
	fullAt perAccount[time.Time]
}

// perAccount is an otter cache, behind an interface so that importers do not compile its generic code again.
type perAccount[V any] interface {
	GetIfPresent(account string) (V, bool)
	Compute(account string, change func(old V, found bool) (V, otter.ComputeOp)) (V, bool)
	ComputeIfAbsent(account string, create func() (value V, cancel bool)) (V, bool)
	StopAllGoroutines() bool
}

// NewBudget returns a budget. With perSecond 0 it allows everything.
func NewBudget(perSecond int) *Budget {
	return &Budget{perSecond: perSecond, fullAt: otter.Must(&otter.Options[string, time.Time]{
		MaximumSize: maxAccounts,
		// Forgetting a full budget changes nothing.
		ExpiryCalculator: otter.ExpiryWritingFunc(func(account otter.Entry[string, time.Time]) time.Duration {
			return time.Until(account.Value) + time.Second
		}),
	})}
}

// Close ends the goroutine that forgets full budgets.
func (b *Budget) Close() { b.fullAt.StopAllGoroutines() }

// Wait returns how long the caller must wait before they can take some calls, which is 0 if they can now.
func (b *Budget) Wait(caller *Caller, calls int) time.Duration {
	if !b.meters(caller) {
		return 0
	}
	fullAt, _ := b.fullAt.GetIfPresent(caller.Account())
	return b.wait(fullAt, calls)
}

// Take spends some calls, or else spends none and returns what Wait does. More
// than a burst can be taken from a full budget, which is then overdrawn.
func (b *Budget) Take(caller *Caller, calls int) (wait time.Duration) {
	b.spendIf(caller, calls, func(fullAt time.Time) bool {
		wait = b.wait(fullAt, calls)
		return wait == 0
	})
	return wait
}

// Spend charges for work that has been done, even if that overdraws the budget.
func (b *Budget) Spend(caller *Caller, calls int) {
	b.spendIf(caller, calls, func(time.Time) bool { return true })
}

func (b *Budget) spendIf(caller *Caller, calls int, allows func(fullAt time.Time) bool) {
	if !b.meters(caller) || calls <= 0 {
		return
	}
	b.fullAt.Compute(caller.Account(), func(fullAt time.Time, _ bool) (time.Time, otter.ComputeOp) {
		if !allows(fullAt) {
			return fullAt, otter.CancelOp
		}
		return time.Now().Add(untilFull(fullAt) + b.timeToEarn(calls)), otter.WriteOp
	})
}

func (b *Budget) meters(caller *Caller) bool { return b.perSecond > 0 && !caller.Allowance.Unmetered }

func (b *Budget) wait(fullAt time.Time, calls int) time.Duration {
	return max(0, untilFull(fullAt)+min(b.timeToEarn(calls), burst)-burst)
}

func (b *Budget) timeToEarn(calls int) time.Duration {
	return time.Duration(calls) * time.Second / time.Duration(b.perSecond)
}

func untilFull(fullAt time.Time) time.Duration { return max(0, time.Until(fullAt)) }
