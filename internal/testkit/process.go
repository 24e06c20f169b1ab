package testkit

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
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
func (c *child) await(pattern *regexp.Regexp) (match []string, _ error) {
	err := until("its start", func() bool {
		match = pattern.FindStringSubmatch(c.Output.String())
		select {
		case <-c.exited:
			return true
		default:
			return match != nil
		}
	})
	if match == nil {
		return nil, fmt.Errorf("%s: %w:\n%s", c.command, cmp.Or(err, errors.New("it ended")), c.Output)
	}
	return match, nil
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
	return startOwn(t, 0, exec.Command(ownPath, args...), variables)
}

// startOwn starts a command that runs the test binary as the program. It has no shutdown delay, unless the test gives it one.
func startOwn(t testing.TB, haste int, command *exec.Cmd, variables []string) *Process {
	t.Helper()
	require.NotEmpty(t, ownPath, "the package's TestMain must call testkit.Main")
	return start(t, command, append([]string{fmt.Sprint(programVariable, "=", haste), "GORACE=atexit_sleep_ms=0", "TOPMOST_SHUTDOWN_DELAY=0s"}, variables...))
}

// ExecProgram runs a command of a released build of the program on the store. Those refuse no Redis, and know no flag for it.
func (s *Store) ExecProgram(t testing.TB, path string, args ...string) *Process {
	t.Helper()
	return start(t, exec.Command(path, slices.Concat(args, s.Wary().Flags)...), nil)
}

func start(t testing.TB, command *exec.Cmd, variables []string) *Process {
	t.Helper()
	command.Dir, command.Env = t.TempDir(), append(os.Environ(), variables...)
	c, err := startChild(command)
	require.NoError(t, err)
	t.Cleanup(func() {
		c.Signal(os.Kill)
		c.Wait()
		// The exit code would tell of a race only if the process had ended by itself.
		if strings.Contains(c.Output.String(), "WARNING: DATA RACE") {
			t.Error("the process had a data race")
		}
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
	return s.SpawnWith(t, nil, flags...)
}

// SpawnWith is Spawn with variables such as "PORT=1".
func (s *Store) SpawnWith(t testing.TB, variables []string, flags ...string) *Process {
	t.Helper()
	return startOwn(t, s.haste, exec.Command(ownPath, slices.Concat(s.Flags, spawnFlags, flags)...), variables).Serving(t)
}

var spawnFlags = append([]string{"--listen", "127.0.0.1:0"}, accessFlags...)

// SpawnCapped is Spawn for a process that dies if it takes more than this many bytes from the system.
func (s *Store) SpawnCapped(t testing.TB, bytes int, flags ...string) *Process {
	t.Helper()
	Heavy(t)
	shell := []string{"-c", fmt.Sprintf(`ulimit -d %d && exec "$@"`, bytes/1024), "sh", ownPath}
	return startOwn(t, s.haste, exec.Command("sh", slices.Concat(shell, s.Flags, spawnFlags, flags)...), nil).Serving(t)
}
