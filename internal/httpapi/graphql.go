package httpapi

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/gateway"
)

const (
	plainJSON   = "application/json"
	graphqlJSON = "application/graphql-response+json"
	eventStream = "text/event-stream"
	uncacheable = "private, no-store"

	requestIDHeader = "X-Request-Id"
)

// statusOf gives the status of a request that was refused as a whole. Any other
// code is 400, or 200 for a client that predates graphqlJSON.
var statusOf = map[fault.Code]int{
	fault.Unauthenticated: http.StatusUnauthorized,
	fault.Forbidden:       http.StatusForbidden,
	fault.RateLimited:     http.StatusTooManyRequests,
	fault.Unavailable:     http.StatusServiceUnavailable,
	fault.Internal:        http.StatusInternalServerError,
	// An ordinary step of the protocol; Apollo gives up on it after a 400.
	"PERSISTED_QUERY_NOT_FOUND": http.StatusOK,
}

// serveGraphQL follows the GraphQL over HTTP specification, which gqlgen's own transports do not quite.
func (s *server) serveGraphQL(w http.ResponseWriter, r *http.Request) {
	ctx := withRequestID(graphql.StartOperationTrace(r.Context()), w)
	defer s.Gateway.Contain(ctx, func(refusal *graphql.Response) { s.reply(w, r, 0, refusal) })
	ctx, err := s.identify(ctx, r)
	if err == nil {
		err = s.Gateway.Admit(ctx)
	}
	if err != nil {
		s.refuse(w, r, 0, err)
		return
	}
	ctx, claim := s.Gateway.Claim(ctx)
	if err := connectionOf(ctx).handOver(claim); err != nil {
		s.refuse(w, r, 0, err)
		return
	}
	headers := claim.Used()
	defer func() { _ = claim.Resize(headers) }() // it shrinks
	params, release, rejected := s.readRequest(ctx, r)
	if release != nil {
		defer release()
	}
	if rejected != nil {
		s.refuse(w, r, rejected.status, rejected.err)
		return
	}
	operation, errs := s.Gateway.Prepare(ctx, params)
	accept := r.Header.Get("Accept")
	// Some clients offer both forms with every operation.
	mayStream := strings.Contains(accept, eventStream)
	mustStream := mayStream && !strings.Contains(accept, "json")
	switch {
	case errs != nil && mustStream && statusOf[gateway.CodeOf(errs[0])] == 0:
		stream(ctx, w, graphql.OneShot(&graphql.Response{Errors: errs}))
	case errs != nil:
		s.reply(w, r, 0, &graphql.Response{Errors: errs})
	case operation.Operation.Operation == ast.Mutation && r.Method == http.MethodGet:
		s.refuse(w, r, http.StatusMethodNotAllowed, fault.BadInput("method", "a mutation needs POST"))
	case operation.Operation.Operation == ast.Subscription && !mayStream:
		s.refuse(w, r, http.StatusNotAcceptable, fault.BadInput("Accept", "a subscription needs %s, or a WebSocket", eventStream))
	case operation.Operation.Operation == ast.Subscription && release != nil: // a large body would hold its share of the uploads for as long as it is open
		s.refuse(w, r, http.StatusRequestEntityTooLarge, fault.BadInput("body", "must be under %d bytes for a subscription", smallBodyBytes))
	case operation.Operation.Operation == ast.Subscription || mustStream:
		s.serveEvents(ctx, w, operation)
	default:
		if response := s.Gateway.Execute(ctx, operation); response != nil { // nil: the client has gone
			s.reply(w, r, 0, response)
		}
	}
}

// withRequestID gives a request its id, and tells the client.
func withRequestID(ctx context.Context, w http.ResponseWriter) context.Context {
	ctx, id := gateway.WithRequestID(ctx)
	w.Header().Set(requestIDHeader, id)
	return ctx
}

// identify adds the caller to ctx.
func (s *server) identify(ctx context.Context, r *http.Request) (context.Context, error) {
	caller, err := s.Verifier.Verify(r.Header.Get("Authorization"))
	if !caller.HasKey() {
		caller.Address = s.Proxies.Address(r)
	}
	return auth.With(ctx, caller), err
}

// refuse answers a request that will not be executed.
func (s *server) refuse(w http.ResponseWriter, r *http.Request, status int, err error) {
	s.reply(w, r, status, s.Gateway.Refusal(r.Context(), err))
}

// replyBuffers holds only buffers of up to pooledBytes, since nobody claims what is in it.
var replyBuffers = sync.Pool{New: func() any { return new([]byte) }}

const pooledBytes = 64 << 10

// reply writes a response. With status 0, the response decides.
func (s *server) reply(w http.ResponseWriter, r *http.Request, status int, response *graphql.Response) {
	header, contentType := w.Header(), plainJSON
	if strings.Contains(r.Header.Get("Accept"), graphqlJSON) {
		contentType = graphqlJSON
	}
	if status == 0 {
		status = statusFor(response, contentType)
	}
	switch status {
	case http.StatusUnauthorized:
		header.Set("WWW-Authenticate", "Bearer")
	case http.StatusMethodNotAllowed:
		header.Set("Allow", "GET, POST")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header.Set("Retry-After", strconv.Itoa(max(1, fault.RetryAfterSeconds(response.Errors[0]))))
	}
	buffer := replyBuffers.Get().(*[]byte)
	defer replyBuffers.Put(buffer)
	text := appendResponse((*buffer)[:0], response)
	if cap(text) <= pooledBytes {
		*buffer = text
	}
	header.Set("Content-Type", contentType+"; charset=utf-8")
	header.Set("Content-Length", strconv.Itoa(len(text)))
	header.Set("Cache-Control", uncacheable)
	// However long the operation took, the client has its time to read from now.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writeTimeout))
	s.compressor.serve(w, r, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = w.Write(text) // fails only if the client has gone
	}))
}

func statusFor(response *graphql.Response, contentType string) int {
	if response.Data != nil {
		return http.StatusOK
	}
	if status, ok := statusOf[gateway.CodeOf(response.Errors[0])]; ok {
		return status
	}
	if contentType == graphqlJSON {
		return http.StatusBadRequest
	}
	return http.StatusOK
}

// appendResponse copies the executor's finished JSON, which json.Marshal would parse again.
func appendResponse(b []byte, response *graphql.Response) []byte {
	b = append(slices.Grow(b, len(response.Data)+32), '{')
	if len(response.Errors) > 0 {
		errs, _ := json.Marshal([]*gqlerror.Error(response.Errors)) // holds only text and numbers
		b = append(append(b, `"errors":`...), errs...)
		if response.Data != nil {
			b = append(b, ',')
		}
	}
	if response.Data != nil {
		b = append(append(b, `"data":`...), response.Data...)
	}
	return append(b, '}')
}
