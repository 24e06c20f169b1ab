package testkit

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
)

// Redis is a redis-server process on a free loopback port.
type Redis struct {
	// Addr is its host and port.
	Addr string
	// Client talks to it directly, as the default user.
	Client *redis.Client

	dir     string
	args    []string
	process *exec.Cmd
}

// redisBinary is redis-server, or the program that TEST_REDIS_SERVER names.
func redisBinary() (string, error) {
	return exec.LookPath(cmp.Or(os.Getenv("TEST_REDIS_SERVER"), "redis-server"))
}

// NeedRedis skips a test on a machine without Redis. Under CI it fails it.
func NeedRedis(t testing.TB) {
	t.Helper()
	if _, err := redisBinary(); err != nil && os.Getenv("CI") == "" {
		t.Skip("redis-server is not on PATH")
	} else {
		require.NoError(t, err, "CI must test on a real Redis")
	}
}

// StartRedis starts a Redis for one test, with extra command-line settings.
func StartRedis(t testing.TB, args ...string) *Redis {
	t.Helper()
	NeedRedis(t)
	r, err := startRedis(args...)
	require.NoError(t, err)
	t.Cleanup(r.remove)
	return r
}

func startRedis(args ...string) (*Redis, error) {
	port, err := FreePort()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "topmost-redis-")
	if err != nil {
		return nil, err
	}
	r := &Redis{Addr: fmt.Sprint("127.0.0.1:", port), dir: dir}
	r.args = append([]string{"--port", strconv.Itoa(port), "--bind", "127.0.0.1", "--dir", dir, "--save", ""}, args...)
	r.Client = redis.NewClient(&redis.Options{Addr: r.Addr, Protocol: 2})
	if err := r.Start(); err != nil {
		r.remove()
		return nil, err
	}
	return r, nil
}

// URL is the value for --redis-url.
func (r *Redis) URL() string { return "redis://" + r.Addr }

// Start starts the process, again after Kill, and waits until it answers.
func (r *Redis) Start() error {
	binary, err := redisBinary()
	if err != nil {
		return err
	}
	r.process = exec.Command(binary, r.args...)
	if err := r.process.Start(); err != nil {
		return err
	}
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if err = r.Client.Ping(context.Background()).Err(); err == nil || redis.IsAuthError(err) {
			return nil
		}
	}
	return fmt.Errorf("redis-server %v did not start: %w", r.args, err)
}

// Kill ends the process as a crash would.
func (r *Redis) Kill() {
	if r.process != nil && r.process.Process != nil {
		_ = r.process.Process.Kill()
		_ = r.process.Wait()
	}
	r.process = nil
}

func (r *Redis) remove() {
	r.Kill()
	_ = r.Client.Close()
	_ = os.RemoveAll(r.dir)
}

// FreePort returns a loopback port that nothing listens on.
func FreePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}
