package gateway

import (
	"context"
	"reflect"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/scalar"
	"github.com/topmost/topmost/internal/tree"
)

const (
	// A prepared operation takes operationBytes, and more for each field of its tree and each value in its arguments.
	operationBytes = 14 << 10
	treeFieldBytes = 192
	argumentBytes  = 64

	errorBytes = 4 << 10
	// usualTextBytes is what the value of a field takes in a reply, with its copies.
	usualTextBytes = 64
)

// reserveForResponse is the middleware around each reply and each event. It reserves
// what the price says, and afterwards keeps only what the response holds until it has been
// sent. A refusal stays in the reservation, where finish finds it. The rate limit
// is charged for whatever the response took beyond its price.
func (g *Gateway) reserveForResponse(ctx context.Context, next graphql.ResponseHandler) *graphql.Response {
	operation, reservation := graphql.GetOperationContext(ctx), quota.From(ctx)
	p, spare, budget := priceOf(operation), 0, g.limit.running
	switch operation.Operation.Operation {
	case ast.Query: // without room for their cards, many could start and none finish
		spare = p.cards * quota.CardBytes
	case ast.Mutation: // with room for its text too, or it could be refused after its writes
		spare = p.cards*quota.CardBytes + p.fields*usualTextBytes
	case ast.Subscription: // most events get their cards from the feed's turn
		budget = g.limit.events
	}
	if reservation.Rewind(p.bytes()+spare) != nil {
		return new(graphql.Response)
	}
	priced := reservation.Used()
	reservation.Return(spare)
	response := next(ctx)
	budget.Spend(auth.From(ctx), callsFor(workOfBytes(reservation.Used()+reservation.Passed()-priced)))
	if response != nil && reservation.Err() == nil {
		// The transport makes one copy of the data.
		_ = reservation.Rewind(cap(response.Data) + len(response.Data) + len(response.Errors)*errorBytes)
	}
	return response
}

// meterField is the field middleware that reserves what a price cannot know. After a refusal
// every field is null and reads nothing, so the operation ends at once, and finish replaces its reply.
func meterField(ctx context.Context, next graphql.Resolver) (any, error) {
	if graphql.GetFieldContext(ctx).Object == "Subscription" { // its value is a channel, and null cannot stand for that
		return next(ctx)
	}
	reservation := quota.From(ctx)
	if reservation.Err() != nil {
		return graphql.Null, nil
	}
	value, err := model.WriteRows(ctx, next) // as a middleware of its own, it would cost each field two more closures
	if err == nil && meterValue(ctx, reservation, value) != nil {
		return graphql.Null, nil
	}
	return value, err
}

func meterValue(ctx context.Context, reservation *quota.Reservation, value any) error {
	switch value := value.(type) {
	case graphql.Marshaler: // the row writers meter their own JSON
	case string:
		return reservation.Write(scalar.TextBytes(value))
	case *string:
		if value != nil {
			return reservation.Write(scalar.TextBytes(*value))
		}
	case *model.Entry, *model.TeamEntry, *model.View: // the price counted on the row writers, which have left this to gqlgen
		return reservation.Take(priceObjects(1, tree.Current(ctx)).bytes())
	case []model.Entry, []model.TeamEntry, []model.View, []*model.View: // likewise
		return reservation.Take(priceObjects(reflect.ValueOf(value).Len(), tree.Current(ctx)).bytes())
	default:
		if list := reflect.ValueOf(value); list.Kind() == reflect.Slice {
			return reservation.Take(unpricedBytes(tree.Current(ctx), list.Len()))
		}
	}
	return nil
}

// presentField is present for the errors of an execution. It drops those that find no room.
func (g *Gateway) presentField(ctx context.Context, err error) *gqlerror.Error {
	field := graphql.GetFieldContext(ctx)
	if field != nil && field.Object != "Subscription" && quota.From(ctx).Take(errorBytes) != nil {
		return nil
	}
	return g.present(ctx, err)
}
