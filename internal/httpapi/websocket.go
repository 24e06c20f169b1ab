package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/coder/websocket"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/gateway"
)

const (
	initTimeout = 5 * time.Second
	// expiryGrace lets subscriptions report an expired token before their socket closes.
	expiryGrace = time.Second

	maxSockets           = 20_000
	maxSocketsPerAddress = 5000
	// maxMessageBytes is below the HTTP limit, because messages are read outside the upload budget.
	maxMessageBytes = 256 << 10
)

func isWebSocket(r *http.Request) bool {
	return strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

// socket is one WebSocket. gqlgen has a transport for these, but it keeps two more
// goroutines for each and parses every event twice, which a crowd cannot afford.
type socket struct {
	*server
	conn    *websocket.Conn
	dialect *dialect
	// end stops the connection's operations.
	end context.CancelFunc
	// pinged means that a ping has yet to be answered.
	pinged     atomic.Bool
	operations operations
}

// serveWebSocket leaves the connection to a goroutine of its own, so that the request's memory is freed.
func (s *server) serveWebSocket(w http.ResponseWriter, r *http.Request) {
	address, authorization := s.Proxies.Address(r), r.Header.Get("Authorization")
	leave, ok := s.socketSeats.Take(address, 1, maxSocketsPerAddress, maxSockets)
	if !ok {
		s.refuse(w, r, http.StatusTooManyRequests, fault.New(fault.RateLimited, "Upgrade", "too many WebSockets are open"))
		return
	}
	s.sockets.Add(1) // while shutdown still waits for this request
	ctx, end := context.WithCancel(withRequestID(context.Background(), w))
	release := func() {
		end()
		leave()
		s.sockets.Done()
	}
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		Subprotocols: []string{current.subprotocol, legacy.subprotocol}, InsecureSkipVerify: true, // Origins.guard has checked the origin
	})
	if err != nil {
		release()
		return // Accept has answered
	}
	conn.SetReadLimit(maxMessageBytes)
	c := &socket{server: s, conn: conn, dialect: legacy, end: end}
	if conn.Subprotocol() == current.subprotocol {
		c.dialect = current
	}
	go func() {
		defer release()
		c.serve(ctx, address, authorization)
	}()
}

func (c *socket) serve(ctx context.Context, address, authorization string) {
	defer func() { _ = c.conn.CloseNow() }()
	defer c.Gateway.Contain(ctx, func(*graphql.Response) { c.close(websocket.StatusInternalError, string(fault.Internal)) })
	defer context.AfterFunc(c.closing, func() { c.close(websocket.StatusGoingAway, "the server is shutting down") })()
	caller, ok := c.greet(address, authorization)
	if !ok {
		return
	}
	if !caller.Expires.IsZero() {
		expiry := time.AfterFunc(time.Until(caller.Expires.Add(expiryGrace)), func() { c.close(closeForbidden, string(fault.Unauthenticated)) })
		defer expiry.Stop()
	}
	c.keepPinging(ctx)
	ctx = auth.With(ctx, caller)
	for {
		m, ok := c.receive()
		if !ok || !c.handle(ctx, m) {
			return
		}
	}
}

// greet takes the init message, and acknowledges it if its credential is good.
func (c *socket) greet(address, authorization string) (*auth.Caller, bool) {
	late := time.AfterFunc(initTimeout, func() { c.close(closeInitTimeout, "connection initialisation timeout") })
	m, ok := c.receive()
	if !late.Stop() || !ok {
		return nil, false
	}
	if m.Type != "connection_init" {
		return nil, c.refuseMessage(m, closeUnauthorized, "the first message must be connection_init")
	}
	var init map[string]any
	if m.Payload != nil && decode("payload", m.Payload, &init) != nil {
		return nil, c.close(closeBadRequest, "payload: must be an object")
	}
	// Browsers cannot set a WebSocket's headers. A value that is not text is wrong, not absent.
	if value := cmp.Or(init["Authorization"], init["authorization"]); value != nil {
		authorization = fmt.Sprint(value)
	}
	caller, err := c.Verifier.Verify(authorization)
	if err != nil {
		if c.dialect == legacy {
			c.sendJSON("connection_error", "", map[string]string{"message": err.Error()})
		}
		return nil, c.close(closeForbidden, string(fault.Unauthenticated))
	}
	caller.Address = address
	c.send("connection_ack", "", nil)
	if c.dialect == legacy {
		c.send(legacy.ping, "", nil)
	}
	return caller, true
}

// refuseMessage closes the connection over a message that is out of place, or is not one of the protocol.
func (c *socket) refuseMessage(m message, code websocket.StatusCode, reason string) bool {
	switch {
	case m.Type == "connection_terminate" && c.dialect == legacy:
		return c.close(websocket.StatusNormalClosure, "terminated")
	case m.Type == "connection_init" || m.Type == c.dialect.subscribe:
		return c.close(code, reason)
	}
	return c.close(closeBadRequest, "the message is not one of the protocol")
}

// handle acts on one message, and reports whether the connection stays open.
func (c *socket) handle(ctx context.Context, m message) bool {
	switch {
	case m.Type == c.dialect.subscribe:
		return c.start(ctx, m)
	case m.Type == c.dialect.stop:
		c.stop(m.ID)
	case m.Type == "ping" && c.dialect == current:
		c.send("pong", "", m.Payload)
	case m.Type == "pong" && c.dialect == current:
		c.pinged.Store(false)
	default:
		return c.refuseMessage(m, closeRepeatedInit, "too many initialisation requests")
	}
	return true
}

// keepPinging drops a client that has not answered by the next ping, until ctx ends.
func (c *socket) keepPinging(ctx context.Context) {
	time.AfterFunc(keepAlive, func() {
		switch {
		case ctx.Err() != nil:
		case c.dialect == current && c.pinged.Swap(true):
			_ = c.conn.CloseNow()
		default:
			c.keepPinging(ctx)
			c.send(c.dialect.ping, "", nil)
		}
	})
}

// receive holds a message to the same rules as a request over HTTP. It returns false once the connection is closed.
func (c *socket) receive() (m message, ok bool) {
	_, text, err := c.conn.Read(context.Background())
	if err != nil {
		return m, false
	}
	// Messages are outside the upload budget, so a key has no more room here than others.
	if gateway.CheckJSON(text, auth.VisitorAllowance) != nil {
		return m, c.close(websocket.StatusMessageTooBig, string(fault.QueryTooComplex))
	}
	if rejected := decode("message", text, &m); rejected != nil {
		return m, c.close(closeBadRequest, rejected.err.Error())
	}
	return m, true
}

func (c *socket) send(kind, id string, payload []byte) {
	c.write(append(append(beginMessage(nil, kind, id, payload != nil), payload...), '}'))
}

func (c *socket) sendJSON(kind, id string, payload any) {
	text, _ := json.Marshal(payload) // holds only text and numbers
	c.send(kind, id, text)
}

// write drops a client that has stopped reading. After any failure the reader notices the end.
func (c *socket) write(text []byte) {
	defer time.AfterFunc(writeTimeout, func() { _ = c.conn.CloseNow() }).Stop()
	_ = c.conn.Write(context.Background(), websocket.MessageText, text)
}

// close ends the operations without completing them, and says why. It returns false, for "not open".
func (c *socket) close(code websocket.StatusCode, reason string) bool {
	const mostBytes = 120 // of a reason, in the protocol
	c.end()
	_ = c.conn.Close(code, strings.ToValidUTF8(reason[:min(len(reason), mostBytes)], ""))
	return false
}
