package httpapi

import (
	"context"
	"log/slog"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/querylimit"
	"github.com/topmost/topmost/internal/ratelimit"
	"github.com/topmost/topmost/internal/rows"
	"github.com/topmost/topmost/resolvers"
)

const (
	// maxLoad is how many operations may run at once; one counts once more for
	// each rowsPerLoad rows. Past it, waiting would only add latency and memory.
	maxLoad     = 512
	rowsPerLoad = 250

	priceKey = "price"
)

var errOverloaded = fault.Outage("the server is overloaded, and did not run this request", nil)

// gateway is the executor behind its limits. Every transport goes through it.
type gateway struct {
	exec        *executor.Executor
	schema      *ast.Schema
	limiter     *ratelimit.Limiter
	load        *semaphore.Weighted
	subscribers seats
	metrics     *metrics.Metrics
	log         *slog.Logger
	outageLog   rate.Sometimes
}

func newGateway(config Config) *gateway {
	g := &gateway{
		limiter: ratelimit.New(config.RateLimit), load: semaphore.NewWeighted(maxLoad),
		metrics: config.Metrics, log: config.Log, outageLog: rate.Sometimes{Interval: time.Second},
	}
	g.exec, g.schema = resolvers.New(config.Resolvers)
	g.exec.SetQueryCache(parsed{})
	g.exec.SetErrorPresenter(g.present)
	g.exec.SetRecoverFunc(panicked)
	g.exec.Use(extension.Introspection{})
	g.exec.Use(extension.AutomaticPersistedQuery{Cache: newPersistedQueries()})
	g.exec.Use(newDocuments(g.schema, config.Metrics)) // after persisted queries, which supply the text
	g.exec.AroundFields(rows.Middleware)
	return g
}

// admit charges one call before a request is read, so that those that fail are not free.
func (g *gateway) admit(ctx context.Context) error {
	caller := auth.From(ctx)
	// A WebSocket's token was verified only when it opened.
	if !caller.Expires.IsZero() && !time.Now().Before(caller.Expires) {
		return auth.Expired()
	}
	return g.limiter.Take(caller, 1, 0)
}

// prepare parses, validates and prices an admitted operation. Its errors are ready to send.
func (g *gateway) prepare(ctx context.Context, params *graphql.RawParams) (operation *graphql.OperationContext, errs gqlerror.List) {
	defer g.contain(ctx, func(refusal *graphql.Response) { errs = refusal.Errors })
	caller := auth.From(ctx)
	operation, errs = g.exec.CreateOperationContext(ctx, params)
	if errs != nil {
		return operation, g.invalid(ctx, errs)
	}
	price, err := querylimit.Check(operation, caller.HasKey)
	if err == nil {
		err = g.limiter.Take(caller, price.Calls, 1)
	}
	if err != nil {
		return operation, g.refusal(ctx, err).Errors
	}
	operation.Stats.SetExtension(priceKey, price)
	return operation, nil
}

func priceOf(operation *graphql.OperationContext) querylimit.Price {
	return operation.Stats.GetExtension(priceKey).(querylimit.Price)
}

// dispatch starts an operation for a streaming transport. The caller must end ctx afterwards.
func (g *gateway) dispatch(ctx context.Context, operation *graphql.OperationContext) graphql.ResponseHandler {
	if operation.Operation.Operation == ast.Subscription {
		return g.subscribe(ctx, operation)
	}
	return graphql.OneShot(g.execute(ctx, operation))
}

// execute runs a query or a mutation. It returns nil if ctx has ended.
func (g *gateway) execute(ctx context.Context, operation *graphql.OperationContext) (response *graphql.Response) {
	defer g.contain(ctx, func(refusal *graphql.Response) { response = refusal })
	weight := int64(1 + priceOf(operation).Rows/rowsPerLoad)
	if !g.load.TryAcquire(weight) {
		return g.refusal(ctx, errOverloaded)
	}
	defer g.load.Release(weight)
	start := time.Now()
	responses, running := g.exec.DispatchOperation(ctx, operation)
	response = responses(running)
	for _, field := range rootFields(operation) {
		g.metrics.Operation(label(field))
		g.metrics.Latency(label(field), time.Since(start))
	}
	return g.finish(ctx, operation, response)
}

func rootFields(operation *graphql.OperationContext) []graphql.CollectedField {
	return graphql.CollectFields(operation, operation.Operation.SelectionSet, nil)
}

// label names a root field for metrics, by the schema and not by its alias.
func label(field graphql.CollectedField) string {
	return field.ObjectDefinition.Name + "." + field.Name
}
