package resolvers

import (
	"context"
	"crypto/sha256"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/live"
	"github.com/topmost/topmost/internal/upstream"
)

// stream makes a subscription's events. gqlgen executes each one, but only in the
// subscriber's turn, and with what the turn's read has left for it.
type stream struct {
	// The subscription's resolver sets these, with start.
	subscription  *live.Subscription
	subscriber    subscriber
	skipUnchanged bool
	field         context.Context

	execute graphql.ResponseHandler
	// lastSent is a digest of the last event.
	lastSent [sha256.Size]byte
	ended    bool
}

// subscriber holds what a turn's read found for one subscription.
type subscriber interface {
	// offer puts the next value into the channel that the resolver returned.
	offer() offered
}

// offered is what goes with the value of an event.
type offered struct {
	read *reading
	// shown are the users and teams whose profiles it shows.
	shown []string
	// groups are those that its cohorts depend on.
	groups []live.Group
	// last ends this subscription, while the others of its topic go on.
	last bool
}

type streamKey struct{}

// prepareOperation gives the resolvers of each reply or event what they share.
func prepareOperation(ctx context.Context, next graphql.OperationHandler) graphql.ResponseHandler {
	if graphql.GetOperationContext(ctx).Operation.Operation != ast.Subscription {
		return next(withResponse(ctx, new(response)))
	}
	s := new(stream)
	s.execute = next(context.WithValue(live.ForEvents(ctx), streamKey{}, s))
	if s.subscription == nil {
		return s.execute // it was refused
	}
	return s.next
}

// start is how a subscription's resolver connects its stream.
func start(ctx context.Context, subscription *live.Subscription, to subscriber, skipUnchanged *bool) {
	s := ctx.Value(streamKey{}).(*stream)
	s.subscription, s.subscriber, s.skipUnchanged, s.field = subscription, to, *skipUnchanged, ctx
}

// next returns the next event to send, or nil at the end.
func (s *stream) next(ctx context.Context) *graphql.Response {
	for !s.ended {
		var event *graphql.Response
		var last bool
		open := s.subscription.Await(func(turn live.Turn) (made live.Made) {
			event, made, last = s.makeEvent(ctx, turn)
			return made
		})
		if !open {
			break
		}
		s.ended = last
		if event == nil || !s.skipUnchanged || s.isNews(event) {
			return event
		}
	}
	return nil
}

func (s *stream) makeEvent(ctx context.Context, turn live.Turn) (event *graphql.Response, _ live.Made, last bool) {
	if turn.Err != nil {
		// With no data, a client cannot take this for the null that ends a subscription.
		failed := graphql.WithFreshResponseContext(s.field)
		graphql.AddError(failed, turn.Err)
		return &graphql.Response{Errors: graphql.GetErrors(failed)}, live.Made{}, turn.Last
	}
	next := s.subscriber.offer()
	event = s.execute(withResponse(ctx, &response{event: next.read}))
	spoiled := event != nil && slices.ContainsFunc(event.Errors, isOutage)
	return event, live.Made{Shown: next.shown, Groups: next.groups, Spoiled: spoiled}, turn.Last || next.last
}

// isOutage leaves out an invalid profile or item, which is cached and would fail each repeat too.
func isOutage(err *gqlerror.Error) bool {
	return fault.CodeOf(err) == fault.Unavailable && !upstream.IsInvalid(err)
}

// isNews reports whether an event differs from the one before, and remembers it.
func (s *stream) isNews(event *graphql.Response) bool {
	digest := sha256.New()
	digest.Write(event.Data)
	digest.Write([]byte(event.Errors.Error()))
	before := s.lastSent
	digest.Sum(s.lastSent[:0])
	return s.lastSent != before
}
