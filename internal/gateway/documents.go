package gateway

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/metrics"
)

const (
	documentCacheBytes  = 32 << 20
	persistedCacheBytes = 8 << 20
	// parsedGrowth is about how much larger a parsed document is than dense text.
	parsedGrowth = 64
	entryBytes   = 256
)

// byteCache is a cache for gqlgen that is bounded by size, not by count.
type byteCache[V any] struct{ *otter.Cache[string, V] }

func newByteCache[V any](most uint64, size func(key string, value V) int) byteCache[V] {
	return byteCache[V]{otter.Must(&otter.Options[string, V]{
		MaximumWeight: most,
		Weigher:       func(key string, value V) uint32 { return uint32(entryBytes + size(key, value)) },
	})}
}

func (c byteCache[V]) Get(_ context.Context, key string) (V, bool) { return c.GetIfPresent(key) }
func (c byteCache[V]) Add(_ context.Context, key string, value V)  { c.Set(key, value) }

func newPersistedQueries() byteCache[string] {
	return newByteCache(persistedCacheBytes, func(_, query string) int { return len(query) })
}

// documents is the extension that parses and validates queries, within limits
// that gqlgen lacks, and remembers the valid ones.
type documents struct {
	schema *ast.Schema
	valid  byteCache[*ast.QueryDocument]
	stats  *metrics.Cache
}

func newDocuments(schema *ast.Schema, m *metrics.Metrics) documents {
	size := func(query string, _ *ast.QueryDocument) int { return parsedGrowth * len(query) }
	return documents{schema, newByteCache(documentCacheBytes, size), m.Cache("queries")}
}

func (documents) ExtensionName() string                   { return "Documents" }
func (documents) Validate(graphql.ExecutableSchema) error { return nil }

func (d documents) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	doc, known := d.valid.GetIfPresent(params.Query)
	if known {
		d.stats.Count(1, 0)
	} else {
		d.stats.Count(0, 1)
		var err error
		doc, err = parse(d.schema, params.Query)
		if err != nil {
			return &gqlerror.Error{Err: err}
		}
		ignoreDefer(doc)
		d.valid.Set(params.Query, doc)
	}
	graphql.GetOperationContext(ctx).Doc = doc
	return nil
}

// parsed poses as gqlgen's query cache, to hand it what documents has prepared.
type parsed struct {
	graphql.NoCache[*ast.QueryDocument]
}

func (parsed) Get(ctx context.Context, _ string) (*ast.QueryDocument, bool) {
	return graphql.GetOperationContext(ctx).Doc, true
}
