package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"
)

const apiKey = "benchmark-key-0123456789"

// lab owns a scratch folder and the processes started in it, all on loopback.
type lab struct {
	ctx       context.Context
	dir       string
	processes []*exec.Cmd
	// programs has the path of each server that is built.
	programs map[string]string
}

func newLab(ctx context.Context) (*lab, error) {
	logging.Disable()
	dir, err := os.MkdirTemp("", "topmost-bench-")
	if err != nil {
		return nil, err
	}
	return &lab{ctx: ctx, dir: dir, programs: map[string]string{"topmost": *binary}}, nil
}

// build returns a server's path, and compiles it the first time that it is needed.
func (l *lab) build(program string) (string, error) {
	if l.programs[program] != "" {
		return l.programs[program], nil
	}
	module := map[string]string{"topmost": ".", "baseline": "bench/baseline"}[program]
	path := filepath.Join(l.dir, program)
	out, err := exec.CommandContext(l.ctx, "go", "build", "-C", module, "-o", path, ".").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("cannot build %s from the repository's root: %w\n%s", program, err, out)
	}
	l.programs[program] = path
	return path, nil
}

func (l *lab) close() {
	l.stopAll()
	_ = os.RemoveAll(l.dir)
}

// stopAll goes backwards, so that no server logs the loss of its Redis.
func (l *lab) stopAll() {
	for len(l.processes) > 0 {
		l.stop(l.processes[len(l.processes)-1].Process.Pid)
	}
}

func (l *lab) stop(pid int) {
	i := slices.IndexFunc(l.processes, func(p *exec.Cmd) bool { return p.Process.Pid == pid })
	_ = l.processes[i].Process.Kill()
	_ = l.processes[i].Wait()
	l.processes = slices.Delete(l.processes, i, i+1)
}

// start runs a server with the arguments that go with a free port, and waits until it listens.
func (l *lab) start(program string, args func(port string) []string) (address string, pid int, err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", 0, err
	}
	address = listener.Addr().String()
	_, port, _ := net.SplitHostPort(address)
	p := exec.Command(program, args(port)...)
	p.Env, p.Stderr = []string{}, os.Stderr // default settings, whatever the shell has
	if err := errors.Join(listener.Close(), p.Start()); err != nil {
		return "", 0, err
	}
	l.processes = append(l.processes, p)
	return address, p.Process.Pid, l.await(program+" to listen", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
}

func (l *lab) await(what string, done func() bool) error {
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) || l.ctx.Err() != nil {
			return errors.New("gave up waiting for " + what)
		}
	}
	return nil
}

func (l *lab) startRedis() (*redis.Client, error) {
	dir, err := os.MkdirTemp(l.dir, "redis-")
	if err != nil {
		return nil, err
	}
	address, _, err := l.start("redis-server", func(port string) []string {
		// A rewrite in the background would slow whichever server was driven next.
		return []string{
			"--port", port, "--bind", "127.0.0.1", "--dir", dir, "--save", "",
			"--appendonly", "yes", "--auto-aof-rewrite-percentage", "0", "--lazyfree-lazy-expire", "yes",
		}
	})
	return redis.NewClient(&redis.Options{Addr: address}), err
}

// serve starts the product or the baseline on a Redis.
func (l *lab) serve(program string, store *redis.Client, entries int) (*target, error) {
	path, err := l.build(program)
	if err != nil {
		return nil, err
	}
	address, pid, err := l.start(path, func(port string) []string {
		args := []string{"--listen", "127.0.0.1:" + port, "--redis-url", "redis://" + store.Options().Addr}
		if program == "topmost" {
			args = append(args, "--api-key", apiKey, "--jwt-secret", jwtSecret, "--cors-origin", origin)
		}
		return args
	})
	return &target{ctx: l.ctx, program: program, url: "http://" + address, pid: pid, redis: store, entries: entries}, err
}

// withBoard returns a server with a Redis of its own, which holds the leaderboard and its profiles.
func (l *lab) withBoard(program string, entries int) (*target, error) {
	log.Printf("seeding %s with %d entries", program, entries)
	store, err := l.startRedis()
	if err != nil {
		return nil, err
	}
	t, err := l.serve(program, store, entries)
	if err == nil {
		err = t.seedBoard()
	}
	return t, err
}

// seeded returns a server with histories too, whose answers have been checked.
func (l *lab) seeded(program string, entries int) (*target, error) {
	t, err := l.withBoard(program, entries)
	if err == nil {
		err = t.seedHistories()
	}
	if err == nil {
		err = t.checkAnswers()
	}
	return t, err
}
