package httpapi

import (
	"encoding/json"

	"github.com/coder/websocket"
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
