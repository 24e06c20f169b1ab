package httpapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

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
	// closeBadRequest makes them give up.
	closeBadRequest = 4400
)

var errShutdown = errors.New("the server is shutting down")

func isWebSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

// serveWebSocket runs gqlgen's transport, with the bounds that it lacks.
func (s *server) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	leave, ok := s.socketSeats.Take(s.Proxies.Address(r), 1, maxSocketsPerAddress, maxSockets)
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
	// Accepted here, because gqlgen would log each bad handshake. Origins.guard has checked the origin.
	conn, err := transport.CoderWebsocketImplementation{AcceptOptions: websocket.AcceptOptions{InsecureSkipVerify: true}}.
		Accept(w, r, transport.WebsocketAcceptOptions{Subprotocols: []string{"graphql-transport-ws", "graphql-ws"}})
	if err != nil {
		return // Accept has answered
	}
	socket := &socket{gateway: s.Gateway, WebsocketConn: conn, cause: func() error { return context.Cause(ctx) }}
	// gqlgen leaves the connection open after an init payload that is no object.
	defer func() { _ = socket.WriteClose(transport.WebsocketCloseNormalClosure, "") }()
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
