// Package resolvers answers the schema's fields. A resolver authorises,
// converts its arguments, calls a store, and returns. An argument or an input's
// field with a default in the schema is never nil, even if the caller sent null.
package resolvers

import (
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/auth/policy"
	"github.com/topmost/topmost/internal/live"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore"
)

// Config is what the resolvers work with.
type Config struct {
	Store    *redisstore.Store
	Profiles *profiles.Store
	Eraser   *Eraser
	Hub      *live.Hub
	// Guests is nil if the server has none.
	Guests *auth.Guests
	// SelfServiceProfiles lets users update their own profile.
	SelfServiceProfiles bool
}

// New returns an executor for the schema, with the access rules in force.
// Each operation needs its tree, from tree.Build.
func New(config Config) (*executor.Executor, *ast.Schema) {
	schema := graph.NewExecutableSchema(graph.Config{Resolvers: &root{config}})
	exec := executor.New(schema)
	exec.AroundFields(policy.Guard)
	exec.AroundOperations(prepareOperation)
	return exec, schema.Schema()
}

type (
	root         struct{ config Config }
	query        struct{ *Config }
	mutation     struct{ *Config }
	subscription struct{ *Config }
	leaderboards struct{ *Config }
	standings    struct{ *Config }
	restrictions struct{ *Config }
	histories    struct{ *Config }
	historyLists struct{ *Config }
)

func (r *root) Query() graph.QueryResolver               { return query{&r.config} }
func (r *root) Mutation() graph.MutationResolver         { return mutation{&r.config} }
func (r *root) Subscription() graph.SubscriptionResolver { return subscription{&r.config} }
func (r *root) Leaderboard() graph.LeaderboardResolver   { return leaderboards{&r.config} }
func (r *root) Standings() graph.StandingsResolver       { return standings{&r.config} }
func (r *root) Restriction() graph.RestrictionResolver   { return restrictions{&r.config} }
func (r *root) History() graph.HistoryResolver           { return histories{&r.config} }
func (r *root) HistoryList() graph.HistoryListResolver   { return historyLists{&r.config} }

func orZero[T any](optional *T) (value T) {
	if optional != nil {
		value = *optional
	}
	return value
}

func upTo[T any](n int, all []T) []T { return all[:min(n, len(all))] }

// firstOf returns nil for an empty list.
func firstOf[T any](all []T, err error) (*T, error) {
	if len(all) == 0 {
		return nil, err
	}
	return &all[0], nil
}
