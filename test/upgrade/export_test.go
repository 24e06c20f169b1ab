package upgrade_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// export writes a file, which must have this version, and returns its path.
func export(t *testing.T, store *testkit.Store, version string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "backup.jsonl")
	store.MustRun(t, "", "export", file)
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	require.Regexp(t, `^\{"format":"topmost-export","version":`+version+`,`, string(text))
	return file
}

func TestTheReleasedVersionImportsAnExportWithNoAddition(t *testing.T) {
	t.Parallel()
	inSegment := submit("b", "ann", `score: 5, segments: ["DE"]`)
	for name, writes := range map[string][]string{
		"never had one":                 nil,
		"segments are cleared":          {inSegment, submit("b", "ann", `score: 5, segments: []`)},
		"entry in a segment is removed": {inSegment, `removeEntry(input: {leaderboardId: "b", userId: "ann"})`},
		"user is shown again":           {`setHidden(input: {leaderboardId: "b", userId: "ann", hidden: true})`, `setHidden(input: {leaderboardId: "b", userId: "ann", hidden: false})`},
		"limits are lifted":             {`updateLeaderboard(input: {id: "b", limits: {max: 9}})`, `updateLeaderboard(input: {id: "b", limits: null})`},
		"league is deleted":             {create("league", addedSettings["league"]), submit("league", "ann", "score: 1"), `deleteLeaderboard(id: "league")`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			from, back, onward := testkit.SharedRedis(t), testkit.SharedRedis(t), testkit.SharedRedis(t)
			server := from.Serve(t)
			server.Must(fillPlain, nil)
			server.Mutate(writes...)
			file, want := export(t, from, "1"), string(server.Must(readPlain, nil).Data)

			code, output := runReleased(t, back, "import", file)
			require.Zero(t, code, output)
			require.JSONEq(t, want, askReleased(t, back, readPlain))

			onward.MustRun(t, "", "import", file)
			require.JSONEq(t, want, askReleased(t, onward, readPlain), "this version's import stores no addition either")
		})
	}
}

func TestAnExportWithAnAdditionIsOnlyForThisVersion(t *testing.T) {
	eachAddition(t, func(t *testing.T, writes []string) {
		t.Parallel()
		from, into := testkit.SharedRedis(t), testkit.SharedRedis(t)
		server := from.Serve(t)
		server.Mutate(create("a-plain-one", ""))
		server.Mutate(slices.Concat(plainStart, writes)...)
		file := export(t, from, "2")

		released := serveReleased(t, into)
		before := into.Dump(t)
		code, output := runReleased(t, into, "import", file)
		require.Equal(t, 1, code, output)
		require.Contains(t, output, "the file has format 2, and this topmost reads up to 1: upgrade topmost")
		require.Equal(t, before, into.Dump(t))

		into.MustRun(t, "", "import", file)
		requireNoReleasedStart(t, into)
		write := `mutation { ` + submit("b", "ann", `score: 1`) + ` { changed } }`
		requireUnreadable(t, released.Post(write, nil), write)
	})
}

func TestAnImportOfTheFirstSegmentStopsARunningReleasedServer(t *testing.T) {
	t.Parallel()
	from, into := testkit.SharedRedis(t), testkit.SharedRedis(t)
	from.Serve(t).Mutate(create("b", ""), submit("b", "bob", `score: 1, segments: ["DE"]`))
	released := serveReleased(t, into)
	released.Mutate(plainStart...)

	into.MustRun(t, "", "import", export(t, from, "2"))
	before := keysOfB(t, into)
	write := `mutation { ` + submit("b", "bob", `score: 1`) + ` { changed } }`
	requireUnreadable(t, released.Post(write, nil), write)
	require.Equal(t, before, keysOfB(t, into))
	requireFormat(t, into, "2")
}
