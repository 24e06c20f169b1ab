package upgrade_test

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// releasedCommit is in a file of its own, because .ci/run reads it too.
//
//go:embed released-commit.txt
var releasedCommit string

const repository = "../.."

var built struct {
	once sync.Once
	dir  string
	err  error
}

// releasedBinary builds the released program once, and returns its path.
// TEST_RELEASED_BIN may give the absolute path of one that is built already.
func releasedBinary(t *testing.T) string {
	t.Helper()
	if path := os.Getenv("TEST_RELEASED_BIN"); path != "" {
		return path
	}
	commit := strings.TrimSpace(releasedCommit)
	if err := exec.Command("git", "-C", repository, "cat-file", "-e", commit+"^{commit}").Run(); err != nil {
		t.Skipf("building the released program needs git, and a clone that has the commit %s (%v); or set TEST_RELEASED_BIN", commit, err)
	}
	built.once.Do(func() {
		built.dir, built.err = os.MkdirTemp("", "topmost-released-")
		if built.err == nil {
			built.err = build(commit, built.dir)
		}
	})
	require.NoError(t, built.err)
	return filepath.Join(built.dir, "topmost")
}

// build unpacks a commit into an empty folder, and builds the program there.
func build(commit, dir string) error {
	packed, err := exec.Command("git", "-C", repository, "archive", "--format=zip", commit).Output()
	if err != nil {
		return fmt.Errorf("git archive: %w", err)
	}
	source, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, source); err != nil {
		return err
	}
	// With -trimpath, Go's cache also serves the next run, in another folder.
	command := exec.Command("go", "build", "-C", dir, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", "topmost", ".")
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
}

func serveReleased(t *testing.T, store *testkit.Store) *testkit.Process {
	t.Helper()
	return store.SpawnProgram(t, releasedBinary(t))
}

// runReleased runs a command of the released program to its end.
func runReleased(t *testing.T, store *testkit.Store, args ...string) (code int, output string) {
	t.Helper()
	process := store.ExecProgram(t, releasedBinary(t), args...)
	code = process.Wait()
	return code, process.Output.String()
}

// askReleased serves the store for one request, since the embedded store takes one process at a time.
func askReleased(t *testing.T, store *testkit.Store, query string) string {
	t.Helper()
	server := serveReleased(t, store)
	reply := server.Must(query, nil)
	server.Signal(os.Interrupt)
	require.Zero(t, server.Wait())
	return string(reply.Data)
}
