package gateway

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/quota"
)

const (
	documentCacheBytes  = 32 << 20
	persistedCacheBytes = 8 << 20
	entryBytes          = 256
	// tokenBytes is the most that a token takes in a parsed document.
	tokenBytes = 256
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
	valid  byteCache[document]
	stats  *metrics.Cache
}

type document struct {
	*ast.QueryDocument
	bytes int
}

func newDocuments(schema *ast.Schema, m *metrics.Metrics) documents {
	size := func(_ string, doc document) int { return doc.bytes }
	return documents{schema, newByteCache(documentCacheBytes, size), m.Cache("queries")}
}

func (documents) ExtensionName() string                   { return "Documents" }
func (documents) Validate(graphql.ExecutableSchema) error { return nil }

func (d documents) MutateOperationParameters(ctx context.Context, params *graphql.RawParams) *gqlerror.Error {
	doc, err := d.find(quota.From(ctx), params.Query)
	if err != nil {
		return &gqlerror.Error{Err: err}
	}
	graphql.GetOperationContext(ctx).Doc = doc
	return nil
}

// find reserves a document's memory even if it is cached, since the cache may drop it at any time.
func (d documents) find(reservation *quota.Reservation, query string) (*ast.QueryDocument, error) {
	if doc, known := d.valid.GetIfPresent(query); known {
		d.stats.Count(1, 0)
		return doc.QueryDocument, reservation.Take(doc.bytes)
	}
	d.stats.Count(0, 1)
	bytes := 2*len(query) + countTokens(query)*tokenBytes
	if err := reservation.Take(bytes); err != nil {
		return nil, err
	}
	doc, err := parse(d.schema, query)
	if err != nil {
		return nil, err
	}
	ignoreDefer(doc)
	d.valid.Set(query, document{doc, bytes})
	return doc, nil
}

// parsed poses as gqlgen's query cache, to hand it what documents has prepared.
type parsed struct {
	graphql.NoCache[*ast.QueryDocument]
}

func (parsed) Get(ctx context.Context, _ string) (*ast.QueryDocument, bool) {
	return graphql.GetOperationContext(ctx).Doc, true
}
