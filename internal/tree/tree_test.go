package tree_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/executor"
	"github.com/99designs/gqlgen/graphql/handler/extension"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/tree"
)

type variables = map[string]any

var executable = graph.NewExecutableSchema(graph.Config{})

func prepare(t *testing.T, query string, given variables) (*executor.Executor, *graphql.OperationContext) {
	exec := executor.New(executable)
	exec.Use(extension.Introspection{})
	operation, errs := exec.CreateOperationContext(graphql.StartOperationTrace(t.Context()), &graphql.RawParams{Query: query, Variables: given})
	require.Empty(t, errs)
	return exec, operation
}

func build(t *testing.T, query string, given variables) *tree.Tree {
	_, operation := prepare(t, query, given)
	built, err := tree.Build(executable.Schema(), operation, tree.OutlinesOf(operation.Doc), 1000)
	require.NoError(t, err)
	return built
}

func aliases(fields []*tree.Field) (all []string) {
	for _, field := range fields {
		all = append(all, field.Alias)
	}
	return all
}

// Introspection needs no resolvers.
func TestATreeIsExecutedAsItsDocumentWouldBe(t *testing.T) {
	const query = `query($yes: Boolean!, $name: String! = "Entry") {
		a: __type(name: $name) { name ...parts kind @skip(if: $yes) }
		... on Query @include(if: $yes) { a: __type(name: $name) { fields { type { kind } } } b: __type(name: "User") { ...parts } }
		... @skip(if: $yes) { c: __typename }
		none: __type(name: "View") { name @skip(if: true) }
	}
	fragment parts on __Type { label: name fields { name ... { __typename name } } }`
	execute := func(exec *executor.Executor, operation *graphql.OperationContext) string {
		responses, ctx := exec.DispatchOperation(context.Background(), operation)
		response := responses(ctx)
		require.Empty(t, response.Errors)
		return string(response.Data)
	}
	for _, yes := range []bool{true, false} {
		exec, operation := prepare(t, query, variables{"yes": yes})
		_, err := tree.Build(executable.Schema(), operation, tree.OutlinesOf(operation.Doc), 1000)
		require.NoError(t, err)
		require.Equal(t, execute(prepare(t, query, variables{"yes": yes})), execute(exec, operation))
	}
}

func TestRequestsThatShareOutlinesKeepTheirOwnVariables(t *testing.T) {
	_, first := prepare(t, `query($id: ID!) { user(id: $id) { id } }`, variables{"id": "ann"})
	second := &graphql.OperationContext{Doc: first.Doc, Operation: first.Operation, Variables: variables{"id": "bob"}}
	outlines := tree.OutlinesOf(first.Doc)
	anns, err := tree.Build(executable.Schema(), first, outlines, 10)
	require.NoError(t, err)
	bobs, err := tree.Build(executable.Schema(), second, outlines, 10)
	require.NoError(t, err)
	require.Same(t, anns.Roots[0].Field, bobs.Roots[0].Field)
	require.Equal(t, "ann", tree.Arg[string](anns.Roots[0], "id"))
	require.Equal(t, "bob", tree.Arg[string](bobs.Roots[0], "id"))
}

func TestAFieldKnowsWhatIsBelowIt(t *testing.T) {
	built := build(t, `{ now ...who viewer { id } user(id: 1) { avatarUrl } } fragment who on Query { viewer { a: attributes { key } name } }`, nil)
	require.Equal(t, []string{"now", "viewer", "user"}, aliases(built.Roots))
	viewer := built.Roots[1]
	require.Equal(t, []string{"a", "name", "id"}, aliases(viewer.Fields))
	require.Equal(t, []string{"a", "key", "name", "id"}, aliases(viewer.Below))
	require.Equal(t, []string{"a"}, aliases(viewer.Named("attributes")))
	require.Same(t, viewer, viewer.Below[1].Root)
	require.True(t, viewer.Selects("Attribute", "key"))
	require.False(t, viewer.Selects("User", "avatarUrl"))
}

func TestArgumentsHaveTheirTypesAndDefaults(t *testing.T) {
	built := build(t, `query($null: Int, $absent: Int, $one: [ID!]!) { leaderboard(id: 7) { standings(at: "2026-01-01T01:00:00+01:00") {
		a: top { rank } b: top(first: null) { rank } c: top(first: $null) { rank } d: top(first: $absent) { rank } e: top(first: 3) { rank }
		among(userIds: $one) { rank } rankOf(score: 1, tiebreakers: 2) wrong: top(first: 3000000000) { rank }
	} } }`, variables{"null": nil, "one": "ann"})
	standings := built.All[1]
	require.Equal(t, "7", tree.Arg[string](built.Roots[0], "id"))
	require.Equal(t, time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), tree.Arg[time.Time](standings, "at"))
	require.Nil(t, tree.OptionalArg[string](standings, "segment"))
	for i, want := range []int{50, 50, 50, 50, 3} {
		require.Equal(t, want, tree.Arg[int](standings.Fields[i], "first"), standings.Fields[i].Alias)
	}
	require.Equal(t, []string{"ann"}, tree.Arg[[]string](standings.Fields[5], "userIds"))
	require.Equal(t, []float64{2}, tree.Arg[[]float64](standings.Fields[6], "tiebreakers"))
	require.NoError(t, standings.Fields[6].Err)
	require.Equal(t, fault.BadUserInput, fault.CodeOf(standings.Fields[7].Err))
}

func TestOnlyANullThatHasADefaultLeavesAnInput(t *testing.T) {
	built := build(t, `mutation($in: UpdateItemInput!) { updateItems(inputs: [$in, {itemId: "b", listId: null, url: null}]) { hidden } }`,
		variables{"in": variables{"itemId": "a", "listId": nil, "title": nil}})
	require.Equal(t, []any{variables{"itemId": "a", "title": nil}, variables{"itemId": "b", "url": nil}}, tree.Arg[[]any](built.Roots[0], "inputs"))
}

func TestEachUseOfAVariableCounts(t *testing.T) {
	const query = `query($ids: [ID!]!) { a: leaderboardsById(ids: $ids) { id } b: leaderboardsById(ids: $ids) { id } }`
	buildWithin := func(mostValues int) error {
		_, operation := prepare(t, query, variables{"ids": slices.Repeat([]any{"x"}, 9)})
		_, err := tree.Build(executable.Schema(), operation, nil, mostValues)
		return err
	}
	require.NoError(t, buildWithin(20))
	require.Equal(t, fault.QueryTooComplex, fault.CodeOf(buildWithin(19)))
}
