package httpapi

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
)

const (
	maxSubscriptions          = 20_000
	maxSubscriptionsPerCaller = 100
	// Events are not rate-limited, so a subscription counts once more for each rowsPerSeat rows.
	rowsPerSeat = 100
)

// subscribe starts a subscription within the caps. It ends with ctx, or with the caller's token.
func (g *gateway) subscribe(ctx context.Context, operation *graphql.OperationContext) (events graphql.ResponseHandler) {
	defer g.contain(ctx, func(refusal *graphql.Response) { events = graphql.OneShot(refusal) })
	fields := rootFields(operation)
	if len(fields) != 1 { // validation overlooks aliases and @skip
		return graphql.OneShot(g.refusal(ctx, fault.BadInput("subscription", "must select exactly one field")))
	}
	caller, most := auth.From(ctx), maxSubscriptionsPerCaller
	if caller.HasKey {
		most = maxSubscriptions
	}
	leave, ok := g.subscribers.take(caller.Account(), 1+priceOf(operation).Rows/rowsPerSeat, most, maxSubscriptions)
	if !ok {
		return graphql.OneShot(g.refusal(ctx, fault.New(fault.RateLimited, "subscription",
			"too many are open; a caller may have %d, and each %d rows count as one more", most, rowsPerSeat)))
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
	return func(ctx context.Context) (event *graphql.Response) {
		defer g.contain(ctx, func(refusal *graphql.Response) { event, ended = refusal, true })
		if ended {
			return nil
		}
		if event = next(untilExpiry); untilExpiry.Err() == context.DeadlineExceeded {
			ended = true
			return g.refusal(ctx, auth.Expired())
		}
		return g.finish(ctx, operation, event)
	}
}
