package gateway

import (
	"fmt"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/resolvers"
)

func TestTheQueryCachesAreBoundedBySize(t *testing.T) {
	_, schema := resolvers.New(resolvers.Config{})
	documents, persisted := newDocuments(schema, metrics.New(nil)), newPersistedQueries()
	const queries, size = 200, 100_000
	for i := range queries {
		query := fmt.Sprintf("{ n%d: now }%s", i, strings.Repeat(" ", size))
		ctx := graphql.WithOperationContext(t.Context(), new(graphql.OperationContext))
		require.Nil(t, documents.MutateOperationParameters(ctx, &graphql.RawParams{Query: query}))
		persisted.Add(ctx, fmt.Sprint(i), query)
	}
	documents.valid.CleanUp()
	persisted.CleanUp()
	const outlineBytes = 512
	require.InDelta(t, documentCacheBytes/(2*size+outlineBytes+5*tokenBytes), documents.valid.EstimatedSize(), 1)
	require.InDelta(t, persistedCacheBytes/size, persisted.EstimatedSize(), 1)
}
