package httpapi

import (
	"encoding/json"
	"strings"

	"github.com/coder/websocket"

	"github.com/topmost/topmost/internal/fault"
)

// The close codes of the graphql-transport-ws protocol.
const (
	// closeBadRequest makes clients give up.
	closeBadRequest   websocket.StatusCode = 4400
	closeUnauthorized websocket.StatusCode = 4401
	// closeForbidden makes clients connect again, with a new credential.
	closeForbidden    websocket.StatusCode = 4403
	closeInitTimeout  websocket.StatusCode = 4408
	closeIDInUse      websocket.StatusCode = 4409
	closeRepeatedInit websocket.StatusCode = 4429
)

// closure is the server's reason to close a connection.
type closure struct {
	code   websocket.StatusCode
	reason string
}

func (c *closure) Error() string { return c.reason }

func closing(code websocket.StatusCode, reason string) *closure {
	const mostBytes = 120 // that a close frame has room for
	return &closure{code, strings.ToValidUTF8(reason[:min(len(reason), mostBytes)], "")}
}

var errNoCredential = closing(closeForbidden, string(fault.Unauthenticated))

// dialect is one of the two subprotocols, by what it calls the messages that differ.
type dialect struct {
	subprotocol           string
	subscribe, next, stop string
	ping                  string
}

var (
	current = &dialect{subprotocol: "graphql-transport-ws", subscribe: "subscribe", next: "next", stop: "complete", ping: "ping"}
	// legacy is that of subscriptions-transport-ws, and of a client that names none. Its pings get no answer.
	legacy = &dialect{subprotocol: "graphql-ws", subscribe: "start", next: "data", stop: "stop", ping: "ka"}
)

// outOfPlace returns the closure for a message that cannot be served at this point.
func (d *dialect) outOfPlace(m message) error {
	switch {
	case m.Type == "connection_terminate" && d == legacy:
		return closing(websocket.StatusNormalClosure, "terminated")
	case m.Type == "connection_init":
		return closing(closeRepeatedInit, "too many initialisation requests")
	case m.Type == d.subscribe:
		return closing(closeUnauthorized, "the first message must be connection_init")
	}
	return closing(closeBadRequest, "the message is not one of the protocol")
}

// message is one from a client.
type message struct {
	Type    string          `json:"type"`
	ID      string          `json:"id"`
	Payload json.RawMessage `json:"payload"`
}

// beginMessage starts a message to a client. A payload may be appended, and then a closing brace must be.
func beginMessage(b []byte, kind, id string, hasPayload bool) []byte {
	b = append(append(append(b, `{"type":"`...), kind...), '"')
	if id != "" {
		quoted, _ := json.Marshal(id) // strings always encode
		b = append(append(b, `,"id":`...), quoted...)
	}
	if hasPayload {
		b = append(b, `,"payload":`...)
	}
	return b
}
