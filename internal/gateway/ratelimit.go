package gateway

import (
	"context"
	"math"
	"time"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/sleep"
	"github.com/topmost/topmost/internal/tree"
)

// longestHold is how long a request waits to be read. One that would have to wait longer is refused
// only after that time too, or a caller who repeats it at once could keep the server busy with refusals.
const longestHold = 500 * time.Millisecond

// rateLimit is a caller's three budgets, each of perSecond calls. They are apart so
// that neither refused requests nor subscriptions keep a caller's requests from running.
type rateLimit struct {
	perSecond int
	// running pays for the requests that run.
	running *auth.Budget
	// wasted pays for reading those that do not.
	wasted *auth.Budget
	// events pays for what events take beyond their price.
	events *auth.Budget
}

func newRateLimit(perSecond int) rateLimit {
	return rateLimit{perSecond, auth.NewBudget(perSecond), auth.NewBudget(perSecond), auth.NewBudget(perSecond)}
}

// Close ends the goroutines of the gateway's limits, which otherwise run until it is collected.
func (g *Gateway) Close() {
	g.limit.running.Close()
	g.limit.wasted.Close()
	g.limit.events.Close()
	g.sessions.Close()
}

// admit decides whether a request is read at all.
func (l rateLimit) admit(ctx context.Context) error {
	caller := auth.From(ctx)
	wait := l.wasted.Wait(caller, 1)
	sleep.For(ctx, min(wait, longestHold))
	if wait <= longestHold {
		return nil
	}
	// Its cost is unknown, so the wait is one after which any request passes.
	wait = max(l.wasted.Wait(caller, 1), l.running.Wait(caller, math.MaxInt32))
	return fault.Limited(fault.RateLimited, wait, "query", "was not read, because too many requests before it were refused or invalid")
}

// take pays for an operation that is about to run, or refuses it.
func (l rateLimit) take(ctx context.Context, asked *tree.Tree, p operationPrice) error {
	caller := auth.From(ctx)
	wait := l.running.Take(caller, p.calls)
	if wait == 0 {
		return nil
	}
	l.discard(ctx)
	wait = max(wait, l.wasted.Wait(caller, 1)) // since its repeat must be read too
	return fault.Limited(fault.RateLimited, wait, "query", "exceeds the limit of %d calls a second; %s", l.perSecond, explain(asked, p))
}

func (l rateLimit) discard(ctx context.Context) {
	l.wasted.Spend(auth.From(ctx), max(1, callsFor(workOfBytes(quota.From(ctx).Used()))))
}

// Discard charges for reading an admitted request that will not run. Prepare does so itself for those that it refuses.
func (g *Gateway) Discard(ctx context.Context) { g.limit.discard(ctx) }
