// Package embedded is the store used when there is no Redis: miniredis inside
// the process, with no open port, saved to a folder.
package embedded

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/alicebob/miniredis/v2/server"
	"github.com/gofrs/flock"

	"github.com/topmost/topmost/internal/redisconn"
)

const (
	fileName = "topmost.db"

	expiryInterval = 100 * time.Millisecond

	// Expiry goes through every key, so it rests for restFactor times as long as it took.
	restFactor = 20
	// A key that is set during a rest can expire early, by as much as the rest lasts.
	// So maxRest is well below the shortest TTL.
	maxRest = 5 * time.Second
)

var saveInterval = time.Second

// Store is an open data folder.
type Store struct {
	// Conn runs commands on the store. Close closes it.
	Conn *redisconn.Conn

	// front takes the connections, engine runs scripts and pub/sub, and redis holds
	// the keys. miniredis is locked while it runs a script, so the keys are in a
	// second one, which can be looked into on a script's behalf.
	front  *server.Server
	engine *miniredis.Miniredis
	redis  *miniredis.Miniredis

	path  string
	lock  *flock.Flock
	stop  context.CancelFunc
	tasks sync.WaitGroup
	// refusing is whether the last save failed. It changes only with the gate held.
	refusing atomic.Bool

	// gate is held to run a command, and to expire or copy keys, so that nothing
	// happens in the middle of a script.
	gate   sync.Mutex
	orders orders
	// dirty is whether there are writes that no save has copied.
	dirty bool
	// clock is the instant that miniredis's TTLs count from.
	clock time.Time
	// fileExpiry is when the first key in the file expires, in Unix milliseconds.
	fileExpiry int64
	// restUntil is when expire, which alone uses it, next does its work.
	restUntil time.Time
}

// Missing reports whether no store was ever saved in dir. Unlike Open, it creates nothing.
func Missing(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, fileName))
	return errors.Is(err, os.ErrNotExist)
}

// Open locks dir, loads what was saved there, and keeps saving until Close.
func Open(dir string, log *slog.Logger) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot use the data folder: %w", err)
	}
	s := &Store{
		front:  server.NewServerConn(),
		engine: miniredis.NewMiniRedis(),
		redis:  miniredis.NewMiniRedis(),
		path:   filepath.Join(dir, fileName),
		lock:   flock.New(filepath.Join(dir, "lock")),
		orders: orders{},
		clock:  wallClock(),
	}
	locked, err := s.lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock the data folder: %w", err)
	}
	if !locked {
		return nil, fmt.Errorf("the data folder %s is in use by another topmost process", dir)
	}
	if err := s.start(); err != nil {
		return nil, errors.Join(err, s.release())
	}
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.every(ctx, expiryInterval, s.expire)
	s.every(ctx, saveInterval, func() { s.noteSave(s.save(), log) })
	return s, nil
}

func (s *Store) start() error {
	records, err := readFile(s.path)
	if err != nil {
		return err
	}
	if err := restore(s.redis, records, s.clock); err != nil {
		return fmt.Errorf("cannot load %s: %w", s.path, err)
	}
	s.fileExpiry = firstExpiry(records)
	s.redis.SetTime(s.clock)
	if err := errors.Join(startUnlistening(s.engine), startUnlistening(s.redis)); err != nil {
		return err
	}
	s.front.SetPreHook(s.admit)
	s.engine.Server().SetPreHook(s.intercept)
	s.Conn = redisconn.Patient(newClient(s.front))
	return nil
}

// startUnlistening starts miniredis without a port, which only its first Dial does.
func startUnlistening(m *miniredis.Miniredis) error {
	conn, err := m.Dial()
	if err != nil {
		return err
	}
	return conn.Close()
}

// Close saves and unlocks the folder.
func (s *Store) Close() error {
	s.stop()
	s.tasks.Wait()
	closeErr := s.Conn.Close()
	s.front.Close() // so that no write comes after the last save
	saveErr := s.save()
	if saveErr != nil {
		saveErr = fmt.Errorf("cannot save the embedded store, so any writes since its last save are lost: %w", saveErr)
	}
	return errors.Join(saveErr, closeErr, s.release())
}

func (s *Store) release() error {
	s.engine.Close()
	s.redis.Close()
	return s.lock.Unlock()
}

func (s *Store) every(ctx context.Context, interval time.Duration, task func()) {
	s.tasks.Go(func() {
		tick := time.Tick(interval)
		for {
			select {
			case <-tick:
				task()
			case <-ctx.Done():
				return
			}
		}
	})
}

// expire advances TTLs, which miniredis does not do by itself.
func (s *Store) expire() {
	if time.Now().Before(s.restUntil) {
		return
	}
	s.gate.Lock()
	defer s.gate.Unlock()
	start, now := time.Now(), wallClock()
	s.redis.FastForward(now.Sub(s.clock))
	s.redis.SetTime(now)
	s.clock = now
	s.orders.forgetGone(s.redis)
	s.restUntil = time.Now().Add(restAfter(time.Since(start)))
}

func restAfter(cost time.Duration) time.Duration { return min(restFactor*cost, maxRest) }

// wallClock drops the monotonic reading, which stands still while a laptop sleeps.
func wallClock() time.Time { return time.UnixMilli(time.Now().UnixMilli()) }
