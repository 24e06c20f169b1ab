package gateway

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/maypok86/otter/v2"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/tree"
)

const (
	documentCacheBytes  = 32 << 20
	persistedCacheBytes = 8 << 20
	entryBytes          = 256
	// tokenBytes is the most that a token takes in a parsed document.
	tokenBytes = 256

	outlinesKey = "outlines"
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
	outlines tree.Outlines
	bytes    int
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
	operation := graphql.GetOperationContext(ctx)
	operation.Doc = doc.QueryDocument
	operation.Stats.SetExtension(outlinesKey, doc.outlines)
	return numbers{d.schema}.coerceVariables(doc.Operations.ForName(params.OperationName), params.Variables)
}

// find reserves a document's memory even if it is cached, since the cache may drop it at any time.
func (d documents) find(reservation *quota.Reservation, query string) (document, error) {
	if doc, known := d.valid.GetIfPresent(query); known {
		d.stats.Count(1, 0)
		return doc, reservation.Take(doc.bytes)
	}
	d.stats.Count(0, 1)
	tokens, err := countTokens(query)
	if err != nil {
		return document{}, err
	}
	bytes := 2*len(query) + tokens*tokenBytes
	if err := reservation.Take(bytes); err != nil {
		return document{}, err
	}
	doc, err := parse(d.schema, query)
	if err != nil {
		return document{}, err
	}
	outlines := tree.OutlinesOf(doc)
	valid := document{doc, outlines, bytes + outlines.Bytes()}
	d.valid.Set(query, valid)
	return valid, reservation.Take(outlines.Bytes())
}

// parsed poses as gqlgen's query cache, to hand it what documents has prepared.
type parsed struct {
	graphql.NoCache[*ast.QueryDocument]
}

func (parsed) Get(ctx context.Context, _ string) (*ast.QueryDocument, bool) {
	return graphql.GetOperationContext(ctx).Doc, true
}
