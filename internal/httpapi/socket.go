package httpapi

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/coder/websocket"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/gateway"
)

// socket is one connection, as both the network end and the executor that gqlgen's transport sees.
type socket struct {
	transport.WebsocketConn
	gateway    *gateway.Gateway
	cause      func() error
	operations auth.Seats
}

func (c *socket) Accept(http.ResponseWriter, *http.Request, transport.WebsocketAcceptOptions) (transport.WebsocketConn, error) {
	return c, nil
}

// NextReader holds an operation's parameters to the same rules as over HTTP.
func (c *socket) NextReader() (int, io.Reader, error) {
	kind, reader, err := c.WebsocketConn.NextReader()
	if err != nil {
		return kind, nil, err
	}
	text, _ := io.ReadAll(reader) // it is in memory already
	var message struct {
		Type    string
		Payload json.RawMessage
	}
	// The credential is not at hand here, so the API key has no more room than others.
	if err := gateway.CheckJSON(text, auth.VisitorAllowance); err != nil {
		_ = c.WriteClose(int(websocket.StatusMessageTooBig), string(fault.QueryTooComplex))
		return kind, nil, err
	}
	rejected := decode("message", text, &message)
	if message.Type == "subscribe" || message.Type == "start" {
		rejected = cmp.Or(rejected, decode("payload", message.Payload, new(graphql.RawParams)))
	}
	if rejected != nil {
		_ = c.WriteClose(closeBadRequest, rejected.err.Error())
		return kind, nil, rejected.err
	}
	return kind, bytes.NewReader(text), nil
}

func (c *socket) SetReadLimit(limit int64) {
	c.WebsocketConn.(transport.WebsocketReadLimiter).SetReadLimit(limit)
}

func (c *socket) SetReadDeadline(t time.Time) error {
	return c.WebsocketConn.(transport.WebsocketReadDeadliner).SetReadDeadline(t)
}

// WriteJSON drops a subscriber that has stopped reading.
func (c *socket) WriteJSON(v any) error {
	defer time.AfterFunc(writeTimeout, func() { _ = c.Close() }).Stop()
	return c.WebsocketConn.WriteJSON(v)
}

// WriteClose says why the server ends a connection, where gqlgen would call it normal.
func (c *socket) WriteClose(code int, reason string) error {
	switch cause := c.cause(); {
	case errors.Is(cause, errShutdown):
		code, reason = int(websocket.StatusGoingAway), cause.Error()
	case fault.CodeOf(cause) == fault.Unauthenticated:
		code, reason = closeForbidden, string(fault.Unauthenticated)
	case code == transport.WebsocketCloseNormalClosure: // or the client has closed already, and will not see it
		code, reason = closeBadRequest, "the message is not one of the protocol"
	}
	return c.WebsocketConn.WriteClose(code, reason)
}

func (c *socket) CreateOperationContext(ctx context.Context, params *graphql.RawParams) (*graphql.OperationContext, gqlerror.List) {
	if err := c.gateway.Admit(ctx); err != nil {
		return nil, c.gateway.Refusal(ctx, err).Errors
	}
	return c.gateway.Prepare(ctx, params)
}

func (c *socket) DispatchError(_ context.Context, errs gqlerror.List) *graphql.Response {
	return &graphql.Response{Errors: errs}
}

// DispatchOperation caps the operations that run on one connection.
func (c *socket) DispatchOperation(ctx context.Context, operation *graphql.OperationContext) (graphql.ResponseHandler, context.Context) {
	leave, ok := c.operations.Take("", 1, maxSocketOperations, maxSocketOperations)
	if !ok {
		err := fault.New(fault.RateLimited, "query", "this connection already runs %d operations", maxSocketOperations)
		return graphql.OneShot(c.gateway.Refusal(ctx, err)), ctx
	}
	context.AfterFunc(ctx, leave)
	return c.gateway.Dispatch(ctx, operation), ctx
}
