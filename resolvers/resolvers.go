// Package resolvers answers the schema's fields. A resolver authorises,
// converts its arguments, calls a store, and returns.
//
// The package serves the topmost command: New takes that command's internal types.
package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/live"
	"github.com/topmost/topmost/internal/policy"
	"github.com/topmost/topmost/internal/valid"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore"
)

// Config is what the resolvers work with.
type Config struct {
	Store    *redisstore.Store
	Profiles *profiles.Store
	Hub      *live.Hub
	// SelfServiceProfiles lets users update their own profile.
	SelfServiceProfiles bool
}

// New returns an executor for the schema, with the access rules in force.
func New(config Config) (*executor.Executor, *ast.Schema) {
	schema := graph.NewExecutableSchema(graph.Config{Resolvers: &root{config}})
	exec := executor.New(schema)
	exec.AroundFields(policy.Guard)
	exec.AroundOperations(prepareSubscription)
	return exec, schema.Schema()
}

type (
	root         struct{ config Config }
	query        struct{ *Config }
	mutation     struct{ *Config }
	subscription struct{ *Config }
	standings    struct{ *Config }
	histories    struct{ *Config }
)

func (r *root) Query() graph.QueryResolver               { return query{&r.config} }
func (r *root) Mutation() graph.MutationResolver         { return mutation{&r.config} }
func (r *root) Subscription() graph.SubscriptionResolver { return subscription{&r.config} }
func (r *root) Standings() graph.StandingsResolver       { return standings{&r.config} }
func (r *root) History() graph.HistoryResolver           { return histories{&r.config} }

// or gives an argument its default, which an explicit null also means.
func or[T any](value *T, fallback T) T {
	if value == nil {
		return fallback
	}
	return *value
}

// batch applies inputs in order. One that fails is nil, with an error at its index.
func batch[In, Out any](ctx context.Context, inputs []In, apply func(context.Context, In) (*Out, error)) ([]*Out, error) {
	if err := valid.Length("inputs", len(inputs)); err != nil {
		return nil, err
	}
	outputs := make([]*Out, len(inputs))
	var outage error
	for i, input := range inputs {
		// After an outage the rest are not tried: each could wait out a timeout.
		err := outage
		if err == nil {
			outputs[i], err = apply(ctx, input)
		}
		if err == nil {
			continue
		}
		if outputs[i] = nil; fault.CodeOf(err) == fault.Unavailable {
			outage = fault.Outage("not tried, because the store failed on an earlier input", nil)
		}
		graphql.AddError(ctx, gqlerror.WrapPath(append(graphql.GetPath(ctx), ast.PathIndex(i)), err))
	}
	return outputs, nil
}
