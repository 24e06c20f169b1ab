package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// child is a process that a test started.
type child struct {
	// Output is all that it has printed and logged.
	Output *Buffer

	command *exec.Cmd
	exited  chan struct{}
}

func startChild(command *exec.Cmd) (*child, error) {
	c := &child{Output: new(Buffer), command: command, exited: make(chan struct{})}
	command.Stdout, command.Stderr = c.Output, c.Output
	if err := command.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = command.Wait() // Wait reports the exit code
		close(c.exited)
	}()
	return c, nil
}

// Signal sends a signal, unless the process has ended.
func (c *child) Signal(signal os.Signal) { _ = c.command.Process.Signal(signal) }

// Wait waits for the end, and returns the exit code: -1 if a signal killed it.
func (c *child) Wait() int {
	killer := time.AfterFunc(Patience, func() { c.Signal(os.Kill) })
	defer killer.Stop()
	<-c.exited
	return c.command.ProcessState.ExitCode()
}

// await waits for the output to match, and returns the submatches.
func (c *child) await(pattern *regexp.Regexp) ([]string, error) {
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); {
		if match := pattern.FindStringSubmatch(c.Output.String()); match != nil {
			return match, nil
		}
		select {
		case <-c.exited:
			return nil, fmt.Errorf("%s ended:\n%s", c.command, c.Output)
		case <-time.After(5 * time.Millisecond):
		}
	}
	return nil, fmt.Errorf("%s did not start:\n%s", c.command, c.Output)
}

var built struct {
	once sync.Once
	dir  string
	err  error
}

// Binary builds the real program, once for a package whose TestMain is Main, and returns its path.
// TEST_TOPMOST_BIN may give the absolute path of one that is built already.
func Binary(t testing.TB) string {
	t.Helper()
	if path := os.Getenv("TEST_TOPMOST_BIN"); path != "" {
		return path
	}
	built.once.Do(func() {
		built.dir, built.err = os.MkdirTemp("", "topmost-binary-")
		if built.err != nil {
			return
		}
		build := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", built.dir, "github.com/topmost/topmost")
		if output, err := build.CombinedOutput(); err != nil {
			built.err = fmt.Errorf("go build: %w\n%s", err, output)
		}
	})
	require.NoError(t, built.err)
	return filepath.Join(built.dir, "topmost")
}

// Process is the real program in a process of its own. It is killed when the test ends.
type Process struct {
	*child
	// Client is set by Serving, and has the API key.
	Client
}

// Exec starts the real program in an empty folder, with variables such as "PORT=1" added to the test's.
func Exec(t testing.TB, variables []string, args ...string) *Process {
	t.Helper()
	return start(t, exec.Command(Binary(t), args...), variables)
}

// ExecProgram runs a command of another build of the program on the store.
func (s *Store) ExecProgram(t testing.TB, path string, args ...string) *Process {
	t.Helper()
	return start(t, exec.Command(path, slices.Concat(args, s.Flags)...), nil)
}

func start(t testing.TB, command *exec.Cmd, variables []string) *Process {
	t.Helper()
	command.Dir, command.Env = t.TempDir(), append(os.Environ(), variables...)
	c, err := startChild(command)
	require.NoError(t, err)
	t.Cleanup(func() {
		c.Signal(os.Kill)
		c.Wait()
		if t.Failed() {
			t.Logf("process output:\n%s", c.Output)
		}
	})
	return &Process{child: c}
}

// Serving waits until the process serves.
func (p *Process) Serving(t testing.TB) *Process {
	t.Helper()
	match, err := p.await(announced)
	require.NoError(t, err)
	p.Client = Client{T: t, URL: match[1], Credential: APIKey}
	return p
}

// Spawn is Serve in a process of its own, for tests that send signals.
func (s *Store) Spawn(t testing.TB, flags ...string) *Process {
	t.Helper()
	return Exec(t, nil, slices.Concat(s.Flags, spawnFlags, flags)...).Serving(t)
}

// SpawnProgram is Spawn for another build of the program.
func (s *Store) SpawnProgram(t testing.TB, path string) *Process {
	t.Helper()
	return s.ExecProgram(t, path, spawnFlags...).Serving(t)
}

var spawnFlags = append([]string{"--listen", "127.0.0.1:0"}, accessFlags...)

// SpawnCapped is Spawn for a process that dies if it takes more than this many bytes from the system.
func (s *Store) SpawnCapped(t testing.TB, bytes int, flags ...string) *Process {
	t.Helper()
	shell := []string{"-c", fmt.Sprintf(`ulimit -d %d && exec "$@"`, bytes/1024), "sh", Binary(t)}
	return start(t, exec.Command("sh", slices.Concat(shell, s.Flags, spawnFlags, flags)...), nil).Serving(t)
}
