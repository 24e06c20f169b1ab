package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/quota"
)

const maxFieldErrors = valid.MaxCount // a whole batch may fail

var errNoRoomMidway = fault.Outage("the server ran out of memory for this request, whose writes may have applied", nil)

// finish returns what to send for an executed operation, and whether that is a refusal. It leaves
// the reservation with what it keeps, and what the reply holds until it has been sent.
func (g *Gateway) finish(ctx context.Context, operation *graphql.OperationContext, response *graphql.Response) (_ *graphql.Response, refused bool) {
	if ctx.Err() != nil || response == nil { // the client has gone, and its cancelled calls are no outage
		return nil, false
	}
	if len(response.Errors) > maxFieldErrors {
		response.Errors = slices.Clone(response.Errors[:maxFieldErrors])
	}
	reservation := quota.From(ctx)
	err := reservation.Err()
	if err == nil && len(response.Data) > quota.MaxReplyBytes {
		err = quota.ErrReplyTooLong
	}
	if err == nil {
		// The transport makes one copy.
		err = reservation.Rewind(cap(response.Data) + len(response.Data) + len(response.Errors)*errorBytes)
	}
	if err != nil {
		_ = reservation.Rewind(0) // it shrinks
		return g.refuseMidway(ctx, operation, err), true
	}
	g.countErrors(operation, response)
	return response, false
}

// refuseMidway gives a response null data, which says that the operation was executed.
// Only a read that found no room goes without, since it can be sent again as it is.
func (g *Gateway) refuseMidway(ctx context.Context, operation *graphql.OperationContext, err error) *graphql.Response {
	if errors.Is(err, quota.ErrNoRoom) {
		if operation.Operation.Operation != ast.Mutation {
			return g.Refusal(ctx, err)
		}
		err = errNoRoomMidway
	}
	response := g.Refusal(ctx, err)
	response.Data = json.RawMessage("null")
	return response
}

func (g *Gateway) countErrors(operation *graphql.OperationContext, response *graphql.Response) {
	if len(response.Errors) == 0 {
		return
	}
	labels := map[string]string{}
	for _, field := range rootFields(operation) {
		labels[field.Alias] = label(field)
	}
	for _, err := range response.Errors {
		g.metrics.Error(labels[lastName(err.Path[:min(1, len(err.Path))])], string(CodeOf(err)))
	}
}
