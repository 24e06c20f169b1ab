package embedded_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/embedded"
	"github.com/topmost/topmost/internal/testkit"
)

func fileIn(dir string) string { return filepath.Join(dir, "topmost.db") }

// savedText returns what a folder's file holds, uncompressed, or "" if there is no file.
func savedText(dir string) string {
	file, _ := os.ReadFile(fileIn(dir))
	_, compressed, _ := bytes.Cut(file, []byte("\n"))
	zip, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return ""
	}
	text, _ := io.ReadAll(zip)
	return string(text)
}

func TestASaveHoldsOneMoment(t *testing.T) {
	t.Parallel()
	const script = `redis.call('INCR', 'a') return redis.call('INCR', 'z')`
	dir, snapshot := t.TempDir(), t.TempDir()
	with(t, dir, func(client redis.UniversalClient) {
		between := []any{"mset"} // so that copying takes long enough for scripts to arrive
		for i := range 10_000 {
			between = append(between, fmt.Sprint("m", i), i)
		}
		do(t, client, []any{"eval", script, 0}, between)
		for deadline := time.Now().Add(testkit.Patience); savedText(dir) == ""; {
			require.True(t, time.Now().Before(deadline), "nothing was saved")
			do(t, client, []any{"eval", script, 0})
		}
		file, err := os.ReadFile(fileIn(dir))
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(fileIn(snapshot), file, 0o600))
	})
	with(t, snapshot, func(client redis.UniversalClient) {
		values := client.MGet(t.Context(), "a", "z").Val()
		require.NotNil(t, values[0])
		require.Equal(t, values[0], values[1])
	})
}

func TestAnExpiredKeyLeavesTheFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		with(t, dir, func(client redis.UniversalClient) {
			do(t, client, []any{"set", "lasting", 1}, []any{"set", "brief", 1, "ex", 60})
		})
		with(t, dir, func(redis.UniversalClient) {
			require.Contains(t, savedText(dir), "brief")
			elapse(61 * time.Second)
			require.NotContains(t, savedText(dir), "brief")
			require.Contains(t, savedText(dir), "lasting")
		})
	})
}

func TestReadsCauseNoSave(t *testing.T) {
	t.Parallel()
	store := testkit.Embedded(t)
	require.Zero(t, store.Serve(t, "--demo").Stop())
	longAgo := time.Unix(1e9, 0)
	require.NoError(t, os.Chtimes(fileIn(store.Dir), longAgo, longAgo))

	server := store.Serve(t, "--demo")
	server.Must(`{
		now historyLists { id } user(id: "u87") { name }
		leaderboards(first: 3) { nodes { standings {
			totalCount top(viewerId: "u87") { user { name } } around(userId: "u87") { rank } among(userIds: ["u87"]) { rank } entries { nodes { rank } }
		} } }
		history(userId: "u87") { totalCount paused views { nodes { item { title } } } viewsOf(itemIds: ["p1"]) { itemId } }
	}`, nil)
	subscription := server.Subscribe(t, testkit.SSE, `subscription { history(userId: "u87") { totalCount } }`, nil)
	require.Empty(t, subscription.Next().Errors)
	subscription.Close()
	require.Zero(t, server.Stop()) // which saves any change

	info, err := os.Stat(fileIn(store.Dir))
	require.NoError(t, err)
	require.Equal(t, longAgo.Unix(), info.ModTime().Unix())
}

func TestAFileThatCannotBeReadIsLeftUntouched(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	with(t, dir, func(client redis.UniversalClient) { do(t, client, []any{"set", "key", "precious"}) })
	good, err := os.ReadFile(fileIn(dir))
	require.NoError(t, err)

	refused := func(file []byte, reason string) {
		require.NoError(t, os.WriteFile(fileIn(dir), file, 0o600))
		_, err := embedded.Open(dir, quiet)
		require.ErrorContains(t, err, reason)
		require.ErrorContains(t, err, fileIn(dir))
		left, err := os.ReadFile(fileIn(dir))
		require.NoError(t, err)
		require.Equal(t, file, left)
	}
	for length := range good { // from empty to one byte short
		refused(good[:length], "is damaged")
	}
	for _, at := range []int{0, len(good) / 2, len(good) - 6} {
		flipped := slices.Clone(good)
		flipped[at] ^= 1
		refused(flipped, "is damaged")
	}
	refused(append(slices.Clone(good), "more"...), "is damaged")
	refused(bytes.Replace(good, []byte("store 1\n"), []byte("store 2\n"), 1), "upgrade topmost")

	// A refusal keeps no lock, and a crashed save's draft is neither read nor kept.
	require.NoError(t, os.WriteFile(fileIn(dir), good, 0o600))
	require.NoError(t, os.WriteFile(fileIn(dir)+".tmp", bytes.Repeat(good, 3), 0o600))
	with(t, dir, func(client redis.UniversalClient) { do(t, client, []any{"append", "key", "!"}) })
	require.NoFileExists(t, fileIn(dir)+".tmp")
	with(t, dir, func(client redis.UniversalClient) {
		require.Equal(t, "precious!", client.Get(t.Context(), "key").Val())
	})
}

func TestAFailedSaveIsLoggedOnceAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir, log := t.TempDir(), new(testkit.Buffer)
		obstacle := fileIn(dir) + ".tmp"
		require.NoError(t, os.Mkdir(obstacle, 0o700))
		store, err := embedded.Open(dir, slog.New(slog.NewTextHandler(log, nil)))
		require.NoError(t, err)
		do(t, store.Conn.Client, []any{"set", "key", "precious"})
		elapse(time.Minute)
		require.True(t, store.RefusesWrites())
		require.Equal(t, 1, strings.Count(log.String(), "cannot save the embedded store"))

		require.NoError(t, os.Remove(obstacle))
		elapse(time.Second)
		require.False(t, store.RefusesWrites())
		require.Contains(t, savedText(dir), "precious")

		require.NoError(t, os.Mkdir(obstacle, 0o700))
		do(t, store.Conn.Client, []any{"set", "key", "unsaved"})
		require.ErrorContains(t, store.Close(), "writes since its last save are lost")
		require.Contains(t, savedText(dir), "precious")
	})
}
