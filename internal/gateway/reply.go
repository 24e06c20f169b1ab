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
	"github.com/topmost/topmost/internal/tree"
)

const maxFieldErrors = valid.MaxCount // a whole batch may fail

var errNoRoomMidway = fault.Outage("the server ran out of memory for this request, whose writes may have applied", nil)

// finish returns what to send for an executed operation, and whether that is a refusal.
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
	if err != nil {
		_ = reservation.Rewind(0) // it shrinks
		hasWritten := operation.Operation.Operation == ast.Mutation && response.Data != nil
		return g.refuseForMemory(ctx, err, hasWritten), true
	}
	g.countErrors(operation, response)
	return response, false
}

// refuseForMemory gives a response null data, which says that the operation was executed.
// One that found no room and has written nothing goes without, since it can be sent again as it is.
func (g *Gateway) refuseForMemory(ctx context.Context, err error, hasWritten bool) *graphql.Response {
	if errors.Is(err, quota.ErrNoRoom) {
		if !hasWritten {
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
	for _, field := range tree.Of(operation).Roots {
		labels[field.Alias] = label(field)
	}
	for _, err := range response.Errors {
		g.metrics.Error(labels[lastName(err.Path[:min(1, len(err.Path))])], string(CodeOf(err)))
	}
}
