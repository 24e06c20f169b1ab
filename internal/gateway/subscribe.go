package gateway

import (
	"cmp"
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/quota"
)

// Events are not rate-limited, so a subscription takes seats by what each event
// costs the store: one, and another for each rowsPerSeat rows.
const (
	rowsPerSeat = 100
	// rowsPerSearch is about how many rows of a run Redis reads in the time that it finds one user's.
	rowsPerSearch = 8
	// shownBytes is what a subscription keeps of a row between events: whose it is.
	shownBytes = 160
)

func (p price) seats() int { return 1 + (p.rows+rowsPerSearch*p.searches)/rowsPerSeat }

// subscribe starts a subscription within the caps. It ends with ctx, or with the caller's token.
func (g *Gateway) subscribe(ctx context.Context, operation *graphql.OperationContext) (events graphql.ResponseHandler) {
	defer g.Contain(ctx, func(refusal *graphql.Response) { events = graphql.OneShot(refusal) })
	fields := rootFields(operation)
	if len(fields) != 1 { // validation overlooks aliases and @skip
		return graphql.OneShot(g.Refusal(ctx, fault.BadInput("subscription", "must select exactly one field")))
	}
	caller := auth.From(ctx)
	most := caller.Allowance.Subscriptions
	seats := priceOf(operation).seats()
	leave, ok := g.subscribers.Take(caller.Account(), seats, most, auth.MaxSubscriptions)
	if !ok {
		return graphql.OneShot(g.Refusal(ctx, fault.New(fault.RateLimited, "subscription",
			"too many are open; a caller may have %d, and this one counts as %d", most, seats)))
	}
	reservation := quota.From(ctx)
	err := cmp.Or(reservation.Take(priceOf(operation).rows*shownBytes), g.Memory.KeepOpen(reservation, caller.Allowance.BackendMemory))
	if err != nil {
		leave()
		return graphql.OneShot(g.Refusal(ctx, err))
	}
	reservation.Keep()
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
		defer g.Contain(ctx, func(refusal *graphql.Response) { event, ended = refusal, true })
		if ended {
			return nil
		}
		event = next(untilExpiry)
		if untilExpiry.Err() == context.DeadlineExceeded {
			ended = true
			return g.Refusal(ctx, auth.Expired())
		}
		event, ended = g.finish(ctx, operation, event)
		return event
	}
}
