package httpapi

import (
	"context"
	"net/http"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/haste"
	"github.com/topmost/topmost/internal/sleep"
)

// serveEvents speaks the "distinct connections" mode of the graphql-sse protocol.
func (s *server) serveEvents(ctx context.Context, w http.ResponseWriter, operation *graphql.OperationContext) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if operation.Operation.Operation == ast.Subscription {
		defer context.AfterFunc(s.closing, cancel)()
		w.Header().Set("Connection", "close") // or a proxy would use it again just as shutdown closes it
	}
	stream(ctx, w, s.Gateway.Dispatch(ctx, operation))
}

// stream sends events, which must end when ctx does.
func stream(ctx context.Context, w http.ResponseWriter, events graphql.ResponseHandler) {
	w.Header().Set("Content-Type", eventStream+"; charset=utf-8")
	w.Header().Set("Cache-Control", uncacheable+", no-transform")
	w.Header().Set("Vary", varies)
	w.Header().Set("X-Accel-Buffering", "no") // asks nginx to pass events on at once

	sending, stopSending := context.WithCancel(ctx)
	var pinger sync.WaitGroup
	defer pinger.Wait()
	defer stopSending()

	var mu sync.Mutex
	controller := http.NewResponseController(w)
	send := func(frame []byte) {
		mu.Lock()
		defer mu.Unlock()
		_ = controller.SetWriteDeadline(time.Now().Add(haste.Apply(ctx, writeTimeout)))
		_, err := w.Write(frame)
		if err == nil {
			err = controller.Flush()
		}
		if err != nil {
			stopSending() // the subscriber has gone, or stalled
		}
	}
	pinger.Go(func() {
		for sleep.For(sending, keepAlive) {
			send([]byte(":\n\n"))
		}
	})
	for event := events(sending); event != nil; event = events(sending) {
		send(append(appendResponse([]byte("event: next\ndata: "), event), "\n\n"...))
	}
	// At shutdown the stream ends without "complete", so clients connect again. Sending
	// alone cannot tell: ctx ends its children one by one, and may have ended the events first.
	if ctx.Err() == nil && sending.Err() == nil {
		send([]byte("event: complete\ndata:\n\n"))
	} else {
		send([]byte(":\n\n")) // renews the deadline, for the end of the response
	}
}
