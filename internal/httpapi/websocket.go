package httpapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/handler/transport"
	"github.com/coder/websocket"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
)

const (
	initTimeout = 5 * time.Second
	// expiryGrace lets subscriptions report an expired token before their socket closes.
	expiryGrace = time.Second

	maxSockets           = 20_000
	maxSocketsPerAddress = 5000
	maxSocketOperations  = 50
	// maxMessageBytes is below the HTTP limit, because messages are read outside the upload budget.
	maxMessageBytes = 256 << 10

	// closeForbidden makes graphql-ws clients connect again, with a new credential.
	closeForbidden = 4403
)

var errShutdown = errors.New("the server is shutting down")

func isWebSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

// serveWebSocket runs gqlgen's transport, with the bounds that it lacks.
func (s *server) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	leave, ok := s.seats.take(s.Proxies.Address(r), maxSocketsPerAddress, maxSockets)
	if !ok {
		s.refuse(w, r, http.StatusTooManyRequests, fault.New(fault.RateLimited, "Upgrade", "too many WebSockets are open"))
		return
	}
	defer leave()
	s.sockets.Add(1)
	defer s.sockets.Done()

	ctx, cancel := context.WithCancelCause(withRequestID(r.Context(), w))
	defer cancel(nil)
	defer context.AfterFunc(s.closing, func() { cancel(errShutdown) })()
	socket := &socket{gateway: s.gateway, cause: func() error { return context.Cause(ctx) }}
	transport.Websocket{
		Implementation:        socket,
		InitTimeout:           initTimeout,
		PingPongInterval:      keepAlive,
		KeepAlivePingInterval: keepAlive,
		PayloadReadLimit:      new(int64(maxMessageBytes)),
		InitFunc: func(ctx context.Context, init transport.InitPayload) (context.Context, *transport.InitPayload, error) {
			ctx, err := s.identify(ctx, r, authorizationOf(init, r))
			if err != nil {
				return transport.WithWebsocketCloseCode(transport.AppendCloseReason(ctx, string(fault.Unauthenticated)), closeForbidden), nil, err
			}
			if expires := auth.From(ctx).Expires; !expires.IsZero() {
				timer := time.AfterFunc(time.Until(expires.Add(expiryGrace)), func() { cancel(auth.Expired()) })
				context.AfterFunc(ctx, func() { timer.Stop() })
			}
			return ctx, nil, nil
		},
	}.Do(w, r.WithContext(ctx), socket)
}

// authorizationOf prefers the init payload, since browsers cannot set a WebSocket's headers.
func authorizationOf(init transport.InitPayload, r *http.Request) string {
	value := cmp.Or(init["Authorization"], init["authorization"])
	if value == nil {
		return r.Header.Get("Authorization")
	}
	return fmt.Sprint(value) // one that is not text is wrong, not absent
}

// socket is one connection, as both the network end and the executor that gqlgen's transport sees.
type socket struct {
	*gateway
	transport.WebsocketConn
	cause      func() error
	operations seats
}

func (c *socket) Accept(w http.ResponseWriter, r *http.Request, options transport.WebsocketAcceptOptions) (_ transport.WebsocketConn, err error) {
	// Origins.guard has checked the origin.
	c.WebsocketConn, err = transport.CoderWebsocketImplementation{
		AcceptOptions: websocket.AcceptOptions{InsecureSkipVerify: true},
	}.Accept(w, r, options)
	return c, err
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
	}
	return c.WebsocketConn.WriteClose(code, reason)
}

// DispatchOperation caps the operations that run on one connection.
func (c *socket) DispatchOperation(ctx context.Context, operation *graphql.OperationContext) (graphql.ResponseHandler, context.Context) {
	leave, ok := c.operations.take("", maxSocketOperations, maxSocketOperations)
	if !ok {
		err := fault.New(fault.RateLimited, "query", "this connection already runs %d operations", maxSocketOperations)
		return graphql.OneShot(c.refusal(ctx, err)), ctx
	}
	context.AfterFunc(ctx, leave)
	return c.gateway.DispatchOperation(ctx, operation)
}
