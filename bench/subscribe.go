package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// patience is how long a subscriber waits for its first event or for the last state, and a score for its reply.
const patience = time.Minute

var errRefused = errors.New("the server refused a subscription")

// stream waits for a subscription's next event. It reuses one buffer and parses no
// JSON, because thousands of streams share the processor with the server.
type stream func() (event []byte, err error)

// clientsFrom returns clients that each connect from a loopback address of their own.
func clientsFrom(addresses int) []*http.Client {
	clients := make([]*http.Client, addresses)
	for i := range clients {
		dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 1, byte(1+i))}, KeepAlive: -1}
		clients[i] = &http.Client{Transport: &http.Transport{DialContext: dialer.DialContext, DisableCompression: true}}
	}
	return clients
}

// subscribe returns a stream that has had its first event, and that ends with ctx.
// With no token, the caller is anonymous.
func (t *target) subscribe(ctx context.Context, from *http.Client, token, query string) (stream, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer time.AfterFunc(patience, cancel).Stop()
	open := t.openWebSocket
	if *sse {
		open = t.openSSE
	}
	next, err := open(ctx, from, token, query)
	if err == nil {
		err = awaitFirstEvent(next)
	}
	if err != nil {
		cancel()
		return nil, err
	}
	return next, nil
}

func awaitFirstEvent(next stream) error {
	event, err := next()
	if err == nil && hasErrors(event) {
		return fmt.Errorf("%w: %.300s", errRefused, event)
	}
	return err
}

func hasErrors(event []byte) bool { return bytes.Contains(event, []byte(`"errors":`)) }

func (t *target) openWebSocket(ctx context.Context, from *http.Client, token, query string) (stream, error) {
	options := &websocket.DialOptions{HTTPClient: from, Subprotocols: []string{"graphql-transport-ws"}}
	conn, _, err := websocket.Dial(ctx, t.url+"/graphql", options) //nolint:bodyclose // Dial owns the body.
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	conn.SetReadLimit(1 << 20)
	credential := object{}
	if token != "" {
		credential["Authorization"] = "Bearer " + token
	}
	if err := wsjson.Write(ctx, conn, object{"type": "connection_init", "payload": credential}); err != nil {
		return nil, err
	}
	if err := wsjson.Write(ctx, conn, object{"type": "subscribe", "id": "1", "payload": object{"query": query}}); err != nil {
		return nil, err
	}
	var buffer bytes.Buffer
	return func() ([]byte, error) { return readWebSocketEvent(conn, &buffer) }, nil
}

func readWebSocketEvent(conn *websocket.Conn, buffer *bytes.Buffer) ([]byte, error) {
	// A context that can end would cost allocations for each message, so closing the connection ends the read.
	ctx := context.Background()
	for {
		_, reader, err := conn.Reader(ctx)
		if err != nil {
			return nil, err
		}
		buffer.Reset()
		if _, err := buffer.ReadFrom(reader); err != nil {
			return nil, err
		}
		message := buffer.Bytes()
		switch {
		case bytes.Contains(message, []byte(`"next"`)):
			return message, nil
		case bytes.Contains(message, []byte(`"ping"`)):
			if err := conn.Write(ctx, websocket.MessageText, []byte(`{"type":"pong"}`)); err != nil {
				return nil, err
			}
		case bytes.Contains(message, []byte(`"error"`)):
			return nil, fmt.Errorf("%w: %.300s", errRefused, message)
		case bytes.Contains(message, []byte(`"complete"`)):
			return nil, io.EOF
		}
	}
}

func (t *target) openSSE(ctx context.Context, from *http.Client, token, query string) (stream, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, t.url+"/graphql", bytes.NewReader(requestBody(query, nil)))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"text/event-stream"}}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := from.Do(request)
	if err != nil {
		return nil, err
	}
	context.AfterFunc(ctx, func() { _ = response.Body.Close() })
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%w: %s", errRefused, response.Status)
	}
	lines := bufio.NewScanner(response.Body)
	return func() ([]byte, error) {
		for lines.Scan() {
			if bytes.HasPrefix(lines.Bytes(), []byte("data: {")) {
				return lines.Bytes(), nil
			}
		}
		return nil, cmp.Or(lines.Err(), io.EOF)
	}, nil
}
