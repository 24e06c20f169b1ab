package httpapi

import (
	"cmp"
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

	maxSubscriptions          = 20_000
	maxSubscriptionsPerCaller = 100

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
	documents := newDocuments(config.Metrics)
	g.exec.SetQueryCache(documents)
	g.exec.SetErrorPresenter(g.present)
	g.exec.SetRecoverFunc(panicked)
	g.exec.Use(extension.Introspection{})
	g.exec.Use(extension.AutomaticPersistedQuery{Cache: newPersistedQueries()})
	g.exec.Use(documents) // after persisted queries, which supply the text
	g.exec.AroundFields(rows.Middleware)
	return g
}

// CreateOperationContext parses, validates and prices an operation. Its errors are ready to send.
func (g *gateway) CreateOperationContext(ctx context.Context, params *graphql.RawParams) (*graphql.OperationContext, gqlerror.List) {
	caller := auth.From(ctx)
	// One call is charged before parsing, so that queries that fail are not free.
	if err := cmp.Or(checkExpiry(caller), g.limiter.Take(caller, 1, 0)); err != nil {
		return new(graphql.OperationContext), g.refusal(ctx, err).Errors
	}
	operation, errs := g.exec.CreateOperationContext(ctx, params)
	if errs != nil {
		return operation, g.invalid(ctx, errs)
	}
	price, err := querylimit.Check(operation)
	if err == nil {
		err = g.limiter.Take(caller, price.Calls, 1)
	}
	if err != nil {
		return operation, g.refusal(ctx, err).Errors
	}
	operation.Stats.SetExtension(priceKey, price)
	return operation, nil
}

// checkExpiry matters on a WebSocket, whose token was verified when it opened.
func checkExpiry(caller *auth.Caller) error {
	if !caller.Expires.IsZero() && !time.Now().Before(caller.Expires) {
		return auth.Expired()
	}
	return nil
}

// DispatchError wraps errors from CreateOperationContext.
func (g *gateway) DispatchError(_ context.Context, errs gqlerror.List) *graphql.Response {
	return &graphql.Response{Errors: errs}
}

// DispatchOperation starts an operation for a streaming transport. The caller must end ctx afterwards.
func (g *gateway) DispatchOperation(ctx context.Context, operation *graphql.OperationContext) (graphql.ResponseHandler, context.Context) {
	if operation.Operation.Operation == ast.Subscription {
		return g.subscribe(ctx, operation)
	}
	return graphql.OneShot(g.execute(ctx, operation)), ctx
}

// execute runs a query or a mutation. It returns nil if ctx has ended.
func (g *gateway) execute(ctx context.Context, operation *graphql.OperationContext) *graphql.Response {
	price, _ := operation.Stats.GetExtension(priceKey).(querylimit.Price)
	weight := int64(1 + price.Rows/rowsPerLoad)
	if !g.load.TryAcquire(weight) {
		return g.refusal(ctx, errOverloaded)
	}
	defer g.load.Release(weight)
	start := time.Now()
	responses, ctx := g.exec.DispatchOperation(ctx, operation)
	response := responses(ctx)
	for _, field := range rootFields(operation) {
		g.metrics.Operation(label(field))
		g.metrics.Latency(label(field), time.Since(start))
	}
	return g.finish(ctx, operation, response)
}

func (g *gateway) subscribe(ctx context.Context, operation *graphql.OperationContext) (graphql.ResponseHandler, context.Context) {
	caller, most := auth.From(ctx), maxSubscriptionsPerCaller
	if caller.HasKey {
		most = maxSubscriptions
	}
	leave, ok := g.subscribers.take(caller.Account(), most, maxSubscriptions)
	if !ok {
		return graphql.OneShot(g.refusal(ctx, fault.New(fault.RateLimited, "subscription", "too many are open; a caller may have %d", most))), ctx
	}
	g.metrics.Subscribers.Inc()
	context.AfterFunc(ctx, func() {
		leave()
		g.metrics.Subscribers.Dec()
	})
	for _, field := range rootFields(operation) {
		g.metrics.Operation(label(field))
	}

	untilExpiry, expired := ctx, false
	if !caller.Expires.IsZero() {
		var cancel context.CancelFunc
		untilExpiry, cancel = context.WithDeadline(ctx, caller.Expires)
		context.AfterFunc(ctx, cancel)
	}
	events, untilExpiry := g.exec.DispatchOperation(untilExpiry, operation)
	return func(ctx context.Context) *graphql.Response {
		if expired || ctx.Err() != nil {
			return nil
		}
		event := events(untilExpiry)
		if err := checkExpiry(caller); err != nil {
			expired = true
			return g.refusal(ctx, err)
		}
		return g.finish(ctx, operation, event)
	}, ctx
}

func rootFields(operation *graphql.OperationContext) []graphql.CollectedField {
	return graphql.CollectFields(operation, operation.Operation.SelectionSet, nil)
}

// label names a root field for metrics, by the schema and not by its alias.
func label(field graphql.CollectedField) string {
	return field.ObjectDefinition.Name + "." + field.Name
}
