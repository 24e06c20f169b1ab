package model_test

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/embedded"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/internal/tree"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore"
	"github.com/topmost/topmost/resolvers"
)

var (
	rowTypes = []string{"Entry", "User", "View", "Item", "Attribute", "SubmitScorePayload", "RecordViewPayload"}

	// The fixture has one entry and one view for each of these, in this order.
	// The last has a damaged profile and item, so that short lists have no error.
	fixtureIDs    = []string{"plain", `"quoted" \ /`, "<é&😀>\u2028", "no card", "blank", "null", "damaged"}
	fixtureScores = []float64{1<<53 - 1, 3e9, 1234567.5, 0.000001, 0, -0.25, -7}
	fixtureTexts  = []any{"Plain", "\"\\\n\r\t\x00\x1f\x7f", "</script>&\u2028\ufffd😀", nil, "", `\u0041`, "x"}
)

// fixture is two executors over the same data.
type fixture struct {
	schema *ast.Schema
	// quick has the middleware. plain has none, and loads every profile and item
	// whatever is selected, so it also checks the resolvers' look-ahead.
	quick, plain *executor.Executor
	// leftToGqlgen counts the fields of rows that quick resolved one by one.
	leftToGqlgen atomic.Int64
}

func newFixture(t *testing.T) *fixture {
	local, err := embedded.Open(t.TempDir(), slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, local.Close()) })
	space, err := keys.New("test")
	require.NoError(t, err)
	stats := metrics.New(local.Conn.Client.PoolStats)
	config := resolvers.Config{Profiles: profiles.New(local.Conn, space, nil, nil, stats)}
	config.Store, err = redisstore.Open(t.Context(), local.Conn, space, stats)
	require.NoError(t, err)

	f := new(fixture)
	f.quick, f.schema = resolvers.New(config)
	f.quick.AroundFields(model.WriteRows)
	f.quick.AroundFields(func(ctx context.Context, next graphql.Resolver) (any, error) {
		if slices.Contains(rowTypes, graphql.GetFieldContext(ctx).Object) {
			f.leftToGqlgen.Add(1)
		}
		return next(ctx)
	})
	f.plain, _ = resolvers.New(config)
	f.plain.AroundFields(joinEverything(config.Profiles))

	f.fill(t)
	require.NoError(t, local.Conn.Client.MSet(t.Context(), space.Profile("damaged"), "?", space.Item("default", "damaged"), "?").Err())
	return f
}

func joinEverything(store *profiles.Store) graphql.FieldMiddleware {
	return func(ctx context.Context, next graphql.Resolver) (any, error) {
		result, err := next(ctx)
		var entries []model.Entry
		var views []model.View
		switch list := result.(type) {
		case *model.EntryConnection:
			entries = list.Nodes
		case *model.ViewConnection:
			views = list.Nodes
		case []model.Entry:
			if graphql.GetFieldContext(ctx).Object == "Standings" {
				entries = list
			}
		}
		for i, entry := range entries {
			entries[i].User.Profile = &store.Users(ctx, []string{entry.UserID}, false)[0]
		}
		for i, view := range views {
			views[i].Details = &store.Items(ctx, "default", []string{view.ItemID})[0]
		}
		return result, err
	}
}

func (f *fixture) fill(t *testing.T) {
	require.Empty(t, run(t, f.plain, `mutation { createLeaderboard(input: {id: "b", operator: SET, ties: DENSE}) { __typename } }`, nil).Errors)
	for i, id := range fixtureIDs {
		variables := testkit.Vars{"id": id, "score": fixtureScores[i], "text": fixtureTexts[i], "at": fmt.Sprintf("2025-03-01T10:00:0%d.0%d0Z", 9-i, i)}
		switch {
		case id == "blank":
			variables["attributes"] = []any{}
		case i < 3:
			variables["url"], variables["image"] = "/page?"+id, "https://example.com/"+id
			variables["attributes"] = []any{testkit.Vars{"key": id, "value": fixtureTexts[i]}, testkit.Vars{"key": "", "value": id}}
		}
		reply := run(t, f.plain, `mutation($id: ID!, $score: Float!, $text: String, $at: DateTime, $url: String, $image: String, $attributes: [AttributeInput!]) {
			submitScore(input: {leaderboardId: "b", userId: $id, score: $score, metadata: $text, at: $at}) { __typename }
			recordView(input: {userId: "plain", itemId: $id, metadata: $text, viewedAt: $at}) { __typename }
			updateProfile(input: {userId: $id, name: $text, avatarUrl: $image, attributes: $attributes}) { __typename }
			updateItems(inputs: [{itemId: $id, title: $text, url: $url, imageUrl: $image, attributes: $attributes}]) { __typename }
		}`, variables)
		require.Empty(t, reply.Errors)
	}
	// A tie, so that rank and position differ.
	require.Empty(t, run(t, f.plain, `mutation { submitScore(input: {leaderboardId: "b", userId: "tied", score: 3000000000}) { __typename } }`, nil).Errors)
}

func run(t require.TestingT, exec *executor.Executor, query string, variables testkit.Vars) *graphql.Response {
	ctx := graphql.StartOperationTrace(auth.With(context.Background(), auth.Backend()))
	operation, errs := exec.CreateOperationContext(ctx, &graphql.RawParams{Query: query, Variables: variables})
	require.Empty(t, errs, query)
	_, err := tree.Build(graph.NewExecutableSchema(graph.Config{}).Schema(), operation, nil, auth.VisitorAllowance.Values)
	require.NoError(t, err)
	responses, ctx := exec.DispatchOperation(ctx, operation)
	return responses(ctx)
}
