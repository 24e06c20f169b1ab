// Package graph runs Topmost's schema with another module's resolvers.
//
// Its names are those of the first release. The generated executor, whose interfaces
// grow with the schema, is internal; a field or an argument that these resolvers
// have no place for is answered with an error.
package graph

import (
	"context"
	"errors"
	"time"

	"github.com/99designs/gqlgen/graphql"

	generated "github.com/topmost/topmost/internal/graph"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

type (
	// Config is what NewExecutableSchema takes.
	Config = graphql.Config[ResolverRoot, DirectiveRoot, ComplexityRoot]
	// DirectiveRoot is empty, as the schema has no directives of its own.
	DirectiveRoot struct{}
	// ComplexityRoot is empty, as the server prices queries by itself.
	ComplexityRoot struct{}
)

// NewExecutableSchema returns the schema with the given resolvers.
func NewExecutableSchema(cfg Config) graphql.ExecutableSchema {
	return generated.NewExecutableSchema(generated.Config{Schema: cfg.Schema, Resolvers: root{cfg.Resolvers}})
}

var errNoResolver = errors.New("the resolvers of package graph cannot answer this: use resolvers.New")

// These types give the executor the resolvers that it wants, from the given ones.
type (
	root         struct{ given ResolverRoot }
	query        struct{ QueryResolver }
	mutation     struct{ MutationResolver }
	standings    struct{ StandingsResolver }
	histories    struct{ HistoryResolver }
	subscription struct{ given SubscriptionResolver }
	board        struct{}
	restriction  struct{}
)

func (r root) Query() generated.QueryResolver             { return query{r.given.Query()} }
func (r root) Mutation() generated.MutationResolver       { return mutation{r.given.Mutation()} }
func (r root) History() generated.HistoryResolver         { return histories{r.given.History()} }
func (r root) Standings() generated.StandingsResolver     { return standings{r.given.Standings()} }
func (r root) Restriction() generated.RestrictionResolver { return restriction{} }
func (r root) Leaderboard() generated.LeaderboardResolver { return board{} }

func (r root) Subscription() generated.SubscriptionResolver {
	return subscription{r.given.Subscription()}
}

func (q query) Leaderboards(ctx context.Context, first *int, after, prefix *string) (*model.LeaderboardConnection, error) {
	if prefix != nil {
		return nil, errNoResolver
	}
	return q.QueryResolver.Leaderboards(ctx, first, after)
}

// RemoveEntry refuses a period, since a resolver that knows of none would remove the user from all.
func (m mutation) RemoveEntry(ctx context.Context, in RemoveEntryInput) (*RemoveEntryPayload, error) {
	if in.Period != nil || in.At != nil {
		return nil, errNoResolver
	}
	return m.MutationResolver.RemoveEntry(ctx, in)
}

func (h histories) Views(
	ctx context.Context, obj *history.History, first *int, after *string, offset *int, since, until *time.Time, except []string,
) (*model.ViewConnection, error) {
	if since != nil || until != nil || len(except) > 0 {
		return nil, errNoResolver
	}
	return h.HistoryResolver.Views(ctx, obj, first, after, offset)
}

func (s subscription) Standings(
	ctx context.Context, id string, period *leaderboard.Period, segment *string, skipUnchanged *bool,
) (<-chan *leaderboard.Standings, error) {
	if segment != nil || isTrue(skipUnchanged) {
		return nil, errNoResolver
	}
	return s.given.Standings(ctx, id, period)
}

func (s subscription) History(ctx context.Context, userID, listID *string, skipUnchanged *bool) (<-chan *history.History, error) {
	if isTrue(skipUnchanged) {
		return nil, errNoResolver
	}
	return s.given.History(ctx, userID, listID)
}

func isTrue(flag *bool) bool { return flag != nil && *flag }
