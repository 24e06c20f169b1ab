package httpapi

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/querylimit"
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

func newPersistedQueries() graphql.Cache[string] {
	return newByteCache(persistedCacheBytes, func(_, query string) int { return len(query) })
}

// documents caches valid queries. As an extension, it measures any other before gqlgen validates it.
type documents struct {
	byteCache[*ast.QueryDocument]
	stats *metrics.Cache
}

func newDocuments(m *metrics.Metrics) documents {
	size := func(query string, _ *ast.QueryDocument) int { return parsedGrowth * len(query) }
	return documents{newByteCache(documentCacheBytes, size), m.Cache("queries")}
}

func (d documents) Add(_ context.Context, query string, doc *ast.QueryDocument) {
	ignoreDefer(doc)
	d.Set(query, doc)
}

func (documents) ExtensionName() string                   { return "DocumentLimits" }
func (documents) Validate(graphql.ExecutableSchema) error { return nil }

func (d documents) MutateOperationParameters(_ context.Context, params *graphql.RawParams) *gqlerror.Error {
	if _, known := d.GetIfPresent(params.Query); known {
		d.stats.Count(1, 0)
		return nil
	}
	d.stats.Count(0, 1)
	return gqlerror.WrapIfUnwrapped(querylimit.CheckDocument(params.Query))
}
