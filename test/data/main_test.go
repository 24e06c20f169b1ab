// Package data_test runs the commands that move data in and out, on every kind of store.
package data_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/cli"
	"github.com/topmost/topmost/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// try runs a command on a store. Its standard input is a pipe, which can be read only once.
func try(t *testing.T, store *testkit.Store, stdin string, args ...string) (code int, stdout, stderr string) {
	var out, errs testkit.Buffer
	streams := cli.Streams{In: io.MultiReader(strings.NewReader(stdin)), Out: &out, Err: &errs}
	code = cli.Run(t.Context(), slices.Concat(args, store.Flags), streams)
	return code, out.String(), errs.String()
}

// must runs a command that must succeed, and returns its standard output.
func must(t *testing.T, store *testkit.Store, stdin string, args ...string) string {
	t.Helper()
	code, stdout, stderr := try(t, store, stdin, args...)
	require.Zero(t, code, stderr)
	return stdout
}

// refused runs a command that must fail with a message, and leave the store as it was.
func refused(t *testing.T, store *testkit.Store, message, stdin string, args ...string) {
	t.Helper()
	before := contents(t, store)
	code, _, stderr := try(t, store, stdin, args...)
	require.Equal(t, 1, code, stderr)
	require.Contains(t, stderr, message)
	require.Equal(t, before, contents(t, store))
}

// contents is all that a store holds, but for the version that opening it records.
func contents(t *testing.T, store *testkit.Store) testkit.Dump {
	dump := store.Dump(t).Timeless()
	delete(dump, "format")
	return dump
}

func flagOf(store *testkit.Store, name string) string {
	return store.Flags[slices.Index(store.Flags, name)+1]
}

// another returns an empty store of the same kind.
func another(t *testing.T, store *testkit.Store) *testkit.Store {
	if store.Client == nil {
		return testkit.Embedded(t)
	}
	return testkit.SharedRedis(t)
}

// ask serves the store for one request, since the embedded store takes one process at a time.
func ask(t *testing.T, store *testkit.Store, query string) testkit.Response {
	t.Helper()
	server := store.Serve(t)
	defer server.Stop()
	return server.Must(query, nil)
}

// create makes the leaderboard "b".
func create(t *testing.T, store *testkit.Store, settings string) {
	t.Helper()
	ask(t, store, `mutation { createLeaderboard(input: {id: "b", operator: ADD, `+settings+`}) { leaderboard { id } } }`)
}

// ranking returns the rows of "b" as "rank user score time", for the standings that the arguments pick.
func ranking(t *testing.T, store *testkit.Store, arguments string) (rows []string) {
	t.Helper()
	type entry struct {
		Rank      int
		Score     float64
		ReachedAt string
		User      struct{ ID string }
	}
	reply := ask(t, store, `{ leaderboard(id: "b") { standings`+arguments+` { top(first: 1000) { rank score reachedAt user { id } } } } }`)
	for _, e := range testkit.Get[[]entry](t, reply, "leaderboard.standings.top") {
		rows = append(rows, fmt.Sprint(e.Rank, " ", e.User.ID, " ", e.Score, " ", e.ReachedAt))
	}
	return rows
}

// undated drops the times from a ranking.
func undated(rows []string) []string {
	for i, row := range rows {
		rows[i] = row[:strings.LastIndex(row, " ")]
	}
	return rows
}

func fileWith(t *testing.T, text string) string {
	name := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}
