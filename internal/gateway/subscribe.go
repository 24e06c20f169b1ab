package gateway

import (
	"context"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"go.opentelemetry.io/otel/trace"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/sleep"
	"github.com/topmost/topmost/internal/tree"
)

const (
	// The rate limit is not charged an event's price, so a subscription counts
	// by that price: once for each whole workPerWeight, and at least once.
	workPerWeight = 375 * time.Microsecond
	// shownBytes is what a subscription keeps of a row between events: whose it is.
	shownBytes = 160
)

func (p price) weight() int { return max(1, int(p.work/workPerWeight)) }

// subscribe starts a subscription within the caps. It ends with ctx, or with the caller's token.
func (g *Gateway) subscribe(ctx context.Context, operation *graphql.OperationContext) (events graphql.ResponseHandler) {
	defer g.Contain(ctx, func(refusal *graphql.Response) { events = graphql.OneShot(refusal) })
	fields := tree.Of(operation).Roots
	if len(fields) != 1 { // validation overlooks aliases and @skip
		return graphql.OneShot(g.Refusal(ctx, fault.BadInput("subscription", "must select exactly one field")))
	}
	caller := auth.From(ctx)
	most := caller.Allowance.Subscriptions
	weight := priceOf(operation).weight()
	leave, ok := g.subscribers.Take(caller.Account(), weight, most, auth.MaxSubscriptions)
	if !ok {
		return graphql.OneShot(g.Refusal(ctx, fault.New(fault.RateLimited, "subscription",
			"too many are open; a caller may have %d, and this one counts as %d; %s", most, weight, explain(tree.Of(operation), priceOf(operation)))))
	}
	if err := g.keepOpen(ctx, operation); err != nil {
		leave()
		return graphql.OneShot(g.Refusal(ctx, err))
	}
	g.metrics.Operation(label(fields[0]))
	g.metrics.Subscribers.Inc()
	context.AfterFunc(ctx, func() {
		leave()
		g.metrics.Subscribers.Dec()
	})

	untilExpiry, ended := ctx, false
	if !caller.Expires.IsZero() {
		var cancel context.CancelFunc
		untilExpiry, cancel = context.WithDeadline(ctx, caller.Expires)
		context.AfterFunc(ctx, cancel)
	}
	next, untilExpiry := g.exec.DispatchOperation(untilExpiry, operation)
	endSpan := sync.OnceFunc(func() { trace.SpanFromContext(ctx).End() })
	return func(ctx context.Context) (event *graphql.Response) {
		defer g.Contain(ctx, func(refusal *graphql.Response) { event, ended = refusal, true })
		if ended {
			return nil
		}
		defer endSpan() // with the first event, since the rest may take days
		sleep.For(untilExpiry, g.limit.events.Wait(caller, 0))
		event = next(untilExpiry)
		if untilExpiry.Err() == context.DeadlineExceeded {
			ended = true
			return g.Refusal(ctx, auth.Expired())
		}
		event, ended = g.finish(ctx, operation, event)
		return event
	}
}

// keepOpen turns a request's reservation into what its subscription holds between events.
func (g *Gateway) keepOpen(ctx context.Context, operation *graphql.OperationContext) error {
	reservation := quota.From(ctx)
	if err := reservation.Take(priceOf(operation).rows * shownBytes); err != nil {
		return err
	}
	reservation.Keep()
	return g.Memory.KeepOpen(reservation, auth.From(ctx).Allowance.BackendMemory)
}
