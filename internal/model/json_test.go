package model_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2/ast"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/testkit"
)

// tokens keeps the order of keys and the spelling of numbers, and ignores only how text is escaped.
func tokens(t require.TestingT, data []byte) (all []json.Token) {
	require.True(t, json.Valid(data), "%s", data)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return all
		}
		require.NoError(t, err)
		all = append(all, token)
	}
}

func errorsOf(reply *graphql.Response) (all []string) {
	for _, err := range reply.Errors {
		all = append(all, fmt.Sprint(err.Path, err.Locations, err.Message))
	}
	slices.Sort(all)
	return all
}

// agree returns the reply that both executors give.
func (f *fixture) agree(t require.TestingT, query string, variables testkit.Vars) *graphql.Response {
	want, got := run(t, f.plain, query, variables), run(t, f.quick, query, variables)
	require.Equal(t, tokens(t, want.Data), tokens(t, got.Data), "%s\nwant %s\n got %s", query, want.Data, got.Data)
	require.Equal(t, errorsOf(want), errorsOf(got), query)
	return got
}

func TestRowsMatchThePlainExecutor(t *testing.T) {
	f := newFixture(t)
	rapid.Check(t, func(t *rapid.T) {
		for range 3 {
			f.agree(t, randomQuery(t, f.schema), testkit.Vars{"yes": true, "no": false})
		}
	})
}

// leaves returns one selection for each way from a type down to a scalar.
func leaves(schema *ast.Schema, typeName string) []string {
	all := []string{"{ __typename }"}
	for _, field := range schema.Types[typeName].Fields {
		inner := []string{""}
		if schema.Types[field.Type.Name()].Kind == ast.Object {
			inner = leaves(schema, field.Type.Name())
		}
		for _, selection := range inner {
			all = append(all, "{ "+field.Name+" "+selection+" }")
		}
	}
	return all
}

func TestEveryFieldOfARowTakesTheShortCut(t *testing.T) {
	f := newFixture(t)
	for list, typeName := range map[string]string{
		`{ leaderboard(id: "b") { standings { top(first: 6, viewerId: "null") ROW } } }`:   "Entry",
		`{ leaderboard(id: "b") { standings { around(userId: "plain", above: 0) ROW } } }`: "Entry",
		`{ leaderboard(id: "b") { standings { among(userIds: ["tied", "blank"]) ROW } } }`: "Entry",
		`{ leaderboard(id: "b") { standings { entries(first: 7) { nodes ROW } } } }`:       "Entry",
		`{ history(userId: "plain") { views(first: 6) { nodes ROW } } }`:                   "View",
	} {
		for _, row := range leaves(f.schema, typeName) {
			query := strings.Replace(list, "ROW", row, 1)
			reply := f.agree(t, query, nil)
			require.Empty(t, reply.Errors, query)
			require.Contains(t, string(reply.Data), "[{", query)
			require.Zero(t, f.leftToGqlgen.Load(), query)
		}
	}
}

func TestAListWithAFailedCardIsLeftToGqlgen(t *testing.T) {
	f := newFixture(t)
	reply := f.agree(t, `{
		leaderboard(id: "b") { standings { top { rank who: user { id label: name } } } }
		history(userId: "plain") { views { nodes { itemId item { title } } } }
	}`, nil)
	var paths []string
	for _, err := range reply.Errors {
		paths = append(paths, err.Path.String())
	}
	require.ElementsMatch(t, []string{"leaderboard.standings.top[7].who.label", "history.views.nodes[6].item"}, paths)
	require.Contains(t, string(reply.Data), `{"rank":7,"who":{"id":"damaged","label":null}}`)
	require.Contains(t, string(reply.Data), `{"itemId":"damaged","item":null}`)
	require.Positive(t, f.leftToGqlgen.Load())
}

func TestAForgottenJoinIsAnErrorAndNoNull(t *testing.T) {
	f := newFixture(t)
	f.quick.AroundFields(func(ctx context.Context, next graphql.Resolver) (any, error) {
		result, err := next(ctx)
		switch rows := result.(type) {
		case []model.Entry:
			rows[0].User.Profile = nil
		case []model.View:
			rows[0].Details = nil
		}
		return result, err
	})
	reply := run(t, f.quick, `{
		leaderboard(id: "b") { standings { top(first: 1) { user { name } } } }
		history(userId: "plain") { views(first: 1) { nodes { item { title } } } }
	}`, nil)
	require.Len(t, reply.Errors, 2)
	for _, err := range reply.Errors {
		require.Contains(t, err.Message, "no resolver has joined")
	}
}

// A write changes what the next one answers, so each executor has a store of its own.
func TestPayloadsMatchThePlainExecutor(t *testing.T) {
	one, other := newFixture(t), newFixture(t)
	const score = `{ __typename changed again: replayed previousRank previousScore entry { rank score reachedAt user { id name } } }`
	const view = `{ __typename seen: view { itemId viewedAt metadata item { title } } }`
	for _, write := range []struct {
		mutation string
		isShort  bool
	}{
		{`submitScore(input: {leaderboardId: "b", userId: "plain", score: 0.5, at: "2025-04-01T00:00:00.007Z"}) ` + score, true},
		{`submitScores(inputs: [
			{leaderboardId: "b", userId: "new", score: 2, at: "2025-04-02T00:00:00Z", idempotencyKey: "k"},
			{leaderboardId: "missing", userId: "new", score: 2},
			{leaderboardId: "b", userId: "new", score: 2, at: "2025-04-02T00:00:00Z", idempotencyKey: "k"},
			{leaderboardId: "b", userId: "plain", score: 0.5}]) ` + score, true},
		{`recordView(input: {userId: "u", itemId: "plain", metadata: "m", viewedAt: "2025-04-01T00:00:00.999Z"}) ` + view, true},
		{`recordViews(inputs: [{userId: "u", itemId: ""}, {userId: "u", itemId: "no card", viewedAt: "2025-04-01T00:00:00Z"}]) ` + view, true},
		{`submitScores(inputs: [{leaderboardId: "b", userId: "damaged", score: -7}]) ` + score, false},
		{`submitScore(input: {leaderboardId: "b", userId: "plain", score: 9}) { changed overtaken { rank } leaderboard { id } }`, false},
		{`recordViews(inputs: [{userId: "u", itemId: "damaged", viewedAt: "2025-04-01T00:00:00Z"}]) ` + view, false},
		{`recordView(input: {userId: "u", itemId: "plain"}) { view { itemId } history { totalCount } }`, false},
	} {
		query := "mutation { " + write.mutation + " }"
		other.leftToGqlgen.Store(0)
		want, got := run(t, one.plain, query, nil), run(t, other.quick, query, nil)
		require.Equal(t, tokens(t, want.Data), tokens(t, got.Data), "%s\nwant %s\n got %s", query, want.Data, got.Data)
		require.Equal(t, errorsOf(want), errorsOf(got), query)
		require.Equal(t, write.isShort, other.leftToGqlgen.Load() == 0, query)
	}
}
