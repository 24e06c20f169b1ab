package testkit

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Transport is a way to subscribe.
type Transport string

// The transports, as in Transports.
const (
	WebSocket Transport = "websocket"
	SSE       Transport = "sse"
)

// Transports are all the ways to subscribe.
var Transports = []Transport{WebSocket, SSE}

// Subscription is one running operation, on a connection of its own. It reads
// at most one event ahead, so a test that stops reading is a stalled subscriber.
type Subscription struct {
	// Close hangs up. The end of the test does so too.
	Close func()

	t      testing.TB
	events chan Response
	ending error // set before events is closed
}

// Subscribe starts an operation. A refusal arrives as its only event.
func (c Client) Subscribe(t testing.TB, transport Transport, query string, variables Vars) *Subscription {
	t.Helper()
	if transport == SSE {
		return follow(t, func(ctx context.Context) eventReader { return c.startSSE(ctx, t, query, variables) })
	}
	return follow(t, func(ctx context.Context) eventReader { return c.startWebSocket(ctx, t, query, variables) })
}

// eventReader delivers an operation's events, and returns how it ended.
type eventReader = func(deliver func(Response)) error

// follow starts an operation, which must end when its context does.
func follow(t testing.TB, start func(context.Context) eventReader) *Subscription {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	s := &Subscription{t: t, events: make(chan Response)}
	deliver := func(event Response) {
		event.T = t
		select {
		case s.events <- event:
		case <-ctx.Done():
		}
	}
	read := start(ctx)
	go func() {
		defer close(s.events)
		s.ending = read(deliver)
	}()
	s.Close = func() {
		cancel()
		for range s.events {
			continue
		}
	}
	t.Cleanup(s.Close)
	return s
}

// Next returns the next event, which may have errors.
func (s *Subscription) Next() Response {
	s.t.Helper()
	return s.await("an event", func(Response) bool { return true })
}

// Until skips events until one has the JSON want at path, and returns it. It reads the path as Response.Shows does.
func (s *Subscription) Until(path, want string) Response {
	s.t.Helper()
	return s.await(path+" = "+want, func(event Response) bool { return event.Shows(path, want) })
}

func (s *Subscription) await(what string, matches func(Response) bool) Response {
	s.t.Helper()
	var last Response
	timeout := time.After(Patience)
	for {
		select {
		case event, open := <-s.events:
			if !open {
				s.t.Fatalf("the subscription ended (%v) before %s; last event: %s %v", s.ending, what, last.Data, last.Errors)
			}
			last = event
			if matches(event) {
				return event
			}
		case <-timeout:
			s.t.Fatalf("still waiting for %s; last event: %s %v", what, last.Data, last.Errors)
		}
	}
}

// Rest waits for the end, and returns the events until then. The error is nil
// if the server completed the operation, or else says how the connection ended.
func (s *Subscription) Rest() (events []Response, _ error) {
	s.t.Helper()
	timeout := time.After(Patience)
	for {
		select {
		case event, open := <-s.events:
			if !open {
				return events, s.ending
			}
			events = append(events, event)
		case <-timeout:
			s.t.Fatal("the subscription did not end")
		}
	}
}

func (c Client) startWebSocket(ctx context.Context, t testing.TB, query string, variables Vars) eventReader {
	socket := c.Connect(t)
	socket.Send("subscribe", "1", Vars{"query": query, "variables": variables})
	context.AfterFunc(ctx, socket.Close)
	return func(deliver func(Response)) error {
		for {
			message, err := socket.read(ctx)
			if err != nil || message.Type == "complete" {
				return err
			}
			event, err := message.Response()
			deliver(event)
			if err != nil || message.Type == "error" {
				return err
			}
		}
	}
}

var streamClient = &http.Client{Transport: &http.Transport{DisableKeepAlives: true, ResponseHeaderTimeout: Patience}}

func (c Client) startSSE(ctx context.Context, t testing.TB, query string, variables Vars) eventReader {
	request, err := c.NewRequest(query, variables)
	require.NoError(t, err)
	request.Header.Set("Accept", "text/event-stream")
	reply, err := streamClient.Do(request.WithContext(ctx)) //nolint:bodyclose // the reader closes it
	require.NoError(t, err)
	return func(deliver func(Response)) error {
		defer func() { _ = reply.Body.Close() }()
		if reply.StatusCode != http.StatusOK {
			refusal := Response{Status: reply.StatusCode, Header: reply.Header}
			err := json.NewDecoder(reply.Body).Decode(&refusal)
			deliver(refusal)
			return err
		}
		return readEvents(reply, deliver)
	}
}

func readEvents(reply *http.Response, deliver func(Response)) error {
	lines := bufio.NewReader(reply.Body)
	for {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return err // io.EOF for a stream that ended in good order
		}
		if string(line) == "event: complete\n" {
			_, err = io.Copy(io.Discard, lines)
			return err
		}
		if data, ok := bytes.CutPrefix(line, []byte("data: ")); ok {
			event := Response{Status: reply.StatusCode, Header: reply.Header}
			if err := json.Unmarshal(data, &event); err != nil {
				return fmt.Errorf("event %q: %w", data, err)
			}
			deliver(event)
		}
	}
}
