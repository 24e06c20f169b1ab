package data_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/cli"
	"github.com/topmost/topmost/internal/testkit"
)

func TestAFailedExportLeavesTheEarlierFileAndNoOther(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, exportOf(boardRecord(""), entryRecord("ALL_TIME", "a", 1, 1)), "import", "-")
		store.Inspect(t, func(client redis.UniversalClient) {
			require.NoError(t, client.Set(t.Context(), store.Prefix+":{u:a}:profile", "damaged", 0).Err())
		})
		file := fileWith(t, "yesterday's")
		refused(t, store, "{u:a}:profile", "", "export", file)
		kept, err := os.ReadFile(file)
		require.NoError(t, err)
		require.Equal(t, "yesterday's", string(kept))
		files, err := filepath.Glob(filepath.Dir(file) + "/*")
		require.NoError(t, err)
		require.Equal(t, []string{file}, files)

		code, stdout, _ := try(t, store, "", "export", "-")
		require.Equal(t, 1, code)
		require.NotContains(t, stdout, `"end"`)
	})
}

func TestAnExportToAMissingFolderSaysSo(t *testing.T) {
	file := filepath.Join(t.TempDir(), "missing", "backup.jsonl")
	store := testkit.Embedded(t)
	create(t, store, "")
	refused(t, store, "cannot write "+file, "", "export", file)
}

func TestAnExportRefusesAPrefixThatWasNeverWritten(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, "")
		wrong, name := *store, "(store: Redis ("
		wrong.Prefix += "-typo"
		wrong.Flags = slices.Concat(store.Flags, []string{"--key-prefix", wrong.Prefix})
		if store.Dir != "" {
			name = "(store: embedded, saved in " + store.Dir + ")"
		}
		requireNoExport(t, &wrong, fmt.Sprintf("nothing was ever stored under the key prefix %q %s", wrong.Prefix, name))
		require.Empty(t, wrong.Dump(t))
	})
}

func TestAnExportRefusesAFolderThatWasNeverWritten(t *testing.T) {
	t.Parallel()
	empty := t.TempDir()
	for _, dir := range []string{empty, filepath.Join(empty, "missing")} {
		requireNoExport(t, &testkit.Store{Flags: []string{"--data-dir", dir}}, "(store: embedded, saved in "+dir+")")
	}
	created, err := os.ReadDir(empty)
	require.NoError(t, err)
	require.Empty(t, created)
}

// requireNoExport checks that each kind of export fails with a message, and writes nothing.
func requireNoExport(t *testing.T, store *testkit.Store, message string) {
	t.Helper()
	file := fileWith(t, "yesterday's")
	for _, args := range [][]string{{"export", file}, {"export", "-"}, {"csv", "export", "b", "--bom"}} {
		code, stdout, stderr := try(t, store, "", args...)
		require.Equal(t, 1, code, args)
		require.Contains(t, stderr, message)
		require.Empty(t, stdout)
	}
	kept, err := os.ReadFile(file)
	require.NoError(t, err)
	require.Equal(t, "yesterday's", string(kept))
}

func TestAnExportRefusesStandingsThatLostAKey(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		must(t, store, exportOf(boardRecord(""), entryRecord("ALL_TIME", "a", 1, 1)), "import", "-")
		stamps := store.Dump(t).Mentioning(":stamps")
		store.Inspect(t, func(client redis.UniversalClient) {
			require.NoError(t, client.Del(t.Context(), store.Prefix+":"+stamps[0]).Err())
		})
		refused(t, store, "noeviction", "", "export", "-")
	})
}

// interrupter calls a function during the first write, which holds the export up part-way.
type interrupter struct {
	io.Writer
	during func()
}

func (w *interrupter) Write(p []byte) (int, error) {
	if w.during != nil {
		w.during()
		w.during = nil
	}
	return w.Writer.Write(p)
}

func TestAnExportMissesNobodyWhoMovesMeanwhile(t *testing.T) {
	t.Parallel()
	const users = 3000
	store, records := testkit.SharedRedis(t), []string{boardRecord("")}
	var turned strings.Builder
	for i := range users {
		records = append(records, entryRecord("ALL_TIME", fmt.Sprint("u", i), i, i+1))
		fmt.Fprintf(&turned, "u%d,%d\n", i, -1-i)
	}
	must(t, store, exportOf(records...), "import", "-")

	var out, errs testkit.Buffer
	slow := &interrupter{Writer: &out, during: func() {
		must(t, store, "user,score\n"+turned.String(), "csv", "import", "b", "-", "--period", "all_time")
	}}
	require.Zero(t, cli.Run(t.Context(), slices.Concat([]string{"export", "-"}, store.Flags), cli.Streams{Out: slow, Err: &errs}), &errs)
	require.Regexp(t, `"score":\d`, out.String(), "some were read before the ranking turned over")
	require.Regexp(t, `"score":-`, out.String(), "and some after")
	ids := regexp.MustCompile(`"userId":"u\d+"`).FindAllString(out.String(), -1)
	require.Len(t, slices.Compact(slices.Sorted(slices.Values(ids))), users)
}
