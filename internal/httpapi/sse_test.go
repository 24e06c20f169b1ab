package httpapi

import (
	"context"
	"net/http/httptest"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"
)

// slowToTell holds the moment in which a context has ended, and its children have not yet.
type slowToTell struct{ context.Context }

func (slowToTell) Value(any) any { return nil }

func (slowToTell) AfterFunc(func()) func() bool { return func() bool { return true } }

func TestStreamIsCompletedOnlyIfItsEventsEndByThemselves(t *testing.T) {
	const first = "event: next\ndata: {\"data\":1}\n\n"
	streamed := func(shutDown bool) string {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		next := graphql.OneShot(&graphql.Response{Data: []byte("1")})
		reply := httptest.NewRecorder()
		stream(slowToTell{ctx}, reply, func(ctx context.Context) *graphql.Response {
			event := next(ctx)
			if event == nil && shutDown {
				cancel()
			}
			return event
		})
		return reply.Body.String()
	}
	require.Equal(t, first+"event: complete\ndata:\n\n", streamed(false))
	require.Equal(t, first+":\n\n", streamed(true))
}
