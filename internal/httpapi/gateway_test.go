package httpapi

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/metrics"
)

// newStoreless returns a server in open mode with no store, for what no real request can cause.
func newStoreless(t *testing.T) (*server, *bytes.Buffer) {
	log := new(bytes.Buffer)
	config := Config{Metrics: metrics.New(nil), Log: slog.New(slog.NewTextHandler(log, nil))}
	var err error
	config.Verifier, err = auth.NewVerifier(t.Context(), auth.Config{}, config.Log)
	require.NoError(t, err)
	return &server{Config: config, gateway: newGateway(config), closing: t.Context()}, log
}

func postTo(s *server, accept, query string) *httptest.ResponseRecorder {
	body, _ := json.Marshal(map[string]string{"query": query})
	request, recorder := httptest.NewRequest(http.MethodPost, "/graphql", bytes.NewReader(body)), httptest.NewRecorder()
	request.Header = http.Header{"Content-Type": {plainJSON}, "Accept": {accept}}
	s.handler().ServeHTTP(recorder, request)
	return recorder
}

// firstMessage returns the first answer to an operation on a WebSocket.
func firstMessage(t *testing.T, s *server, query string) string {
	listening := httptest.NewServer(s.handler())
	defer listening.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	conn, _, err := websocket.Dial(ctx, listening.URL+"/graphql", &websocket.DialOptions{Subprotocols: []string{"graphql-transport-ws"}}) //nolint:bodyclose // Dial closes it
	require.NoError(t, err)
	defer func() { _ = conn.CloseNow() }()
	var answer json.RawMessage
	for _, message := range []map[string]any{{"type": "connection_init"}, {"type": "subscribe", "id": "1", "payload": map[string]string{"query": query}}} {
		require.NoError(t, wsjson.Write(ctx, conn, message))
		require.NoError(t, wsjson.Read(ctx, conn, &answer))
	}
	return string(answer)
}

const detail = "a private detail"

type panicsInPreparing struct{ documents }

func (panicsInPreparing) MutateOperationParameters(context.Context, *graphql.RawParams) *gqlerror.Error {
	panic(detail)
}

func TestAPanicReachesOnlyTheLog(t *testing.T) {
	for stage, plant := range map[string]func(*gateway){
		"preparing": func(g *gateway) { g.exec.Use(panicsInPreparing{}) },
		"starting": func(g *gateway) {
			g.exec.AroundOperations(func(context.Context, graphql.OperationHandler) graphql.ResponseHandler { panic(detail) })
		},
		"resolving": func(g *gateway) {
			g.exec.AroundFields(func(context.Context, graphql.Resolver) (any, error) { panic(detail) })
		},
		"answering": func(g *gateway) {
			g.exec.AroundOperations(func(context.Context, graphql.OperationHandler) graphql.ResponseHandler {
				return func(context.Context) *graphql.Response { panic(detail) }
			})
		},
	} {
		t.Run(stage, func(t *testing.T) {
			s, log := newStoreless(t)
			plant(s.gateway)
			const query, subscription = `{ viewer { id } }`, `subscription { history { id } }`
			replies := []string{
				postTo(s, plainJSON, query).Body.String(), postTo(s, eventStream, subscription).Body.String(),
				firstMessage(t, s, query), firstMessage(t, s, subscription),
			}
			for _, reply := range replies {
				require.Regexp(t, `"code":"INTERNAL","requestId":"\w+"`, reply)
				require.NotContains(t, reply, detail)
				require.NotContains(t, reply, ".go")
			}
			require.Equal(t, len(replies), strings.Count(log.String(), detail))
		})
	}
}

func TestAnOverloadedServerRefusesAtOnce(t *testing.T) {
	s, _ := newStoreless(t)
	require.True(t, s.gateway.load.TryAcquire(maxLoad))
	refused := postTo(s, plainJSON, `{ __typename }`)
	require.Equal(t, http.StatusServiceUnavailable, refused.Code)
	require.Equal(t, "1", refused.Header().Get("Retry-After"))
	s.gateway.load.Release(1)
	for range 2 {
		require.Equal(t, http.StatusOK, postTo(s, plainJSON, `{ __typename }`).Code)
	}
}

func TestTheQueryCachesAreBoundedBySize(t *testing.T) {
	s, _ := newStoreless(t)
	documents, persisted := newDocuments(s.gateway.schema, s.Metrics), newPersistedQueries()
	const queries, size = 200, 100_000
	for i := range queries {
		query := fmt.Sprintf("{ n%d: now }%s", i, strings.Repeat(" ", size))
		ctx := graphql.WithOperationContext(t.Context(), new(graphql.OperationContext))
		require.Nil(t, documents.MutateOperationParameters(ctx, &graphql.RawParams{Query: query}))
		persisted.Add(ctx, fmt.Sprint(i), query)
	}
	documents.valid.CleanUp()
	persisted.CleanUp()
	require.InDelta(t, documentCacheBytes/parsedGrowth/size, documents.valid.EstimatedSize(), 1)
	require.InDelta(t, persistedCacheBytes/size, persisted.EstimatedSize(), 1)
}
