// Package embedded is the store used when there is no Redis: miniredis inside
// the process, with no open port, saved to a folder.
package embedded

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/alicebob/miniredis/v2"
	"github.com/alicebob/miniredis/v2/server"
	"github.com/gofrs/flock"
	"github.com/redis/go-redis/v9"

	"github.com/topmost/topmost/internal/redisconn"
)

const (
	fileName = "topmost.db"

	expiryInterval = 100 * time.Millisecond
	saveInterval   = time.Second

	// Expiry visits every key, so it rests for restFactor times as long as it took.
	restFactor = 20
	// A key that is set during a rest can expire early, by as much as the rest lasts.
	// So maxRest is well below the shortest TTL.
	maxRest = 5 * time.Second
)

// Store is an open data folder.
type Store struct {
	// Conn runs commands on the store. Close closes it.
	Conn *redisconn.Conn

	redis *miniredis.Miniredis
	path  string
	lock  *flock.Flock
	dirty atomic.Bool
	stop  context.CancelFunc
	tasks sync.WaitGroup

	// gate is held shared by commands, and alone to expire or copy keys, so
	// that neither happens in the middle of a script.
	gate sync.RWMutex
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
		redis: miniredis.NewMiniRedis(),
		path:  filepath.Join(dir, fileName),
		lock:  flock.New(filepath.Join(dir, "lock")),
		clock: wallClock(),
	}
	if locked, err := s.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock the data folder: %w", err)
	} else if !locked {
		return nil, fmt.Errorf("the data folder %s is in use by another topmost process", dir)
	}
	if err := s.start(); err != nil {
		s.redis.Close()
		return nil, errors.Join(err, s.lock.Unlock())
	}
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.every(ctx, expiryInterval, s.expire)
	s.every(ctx, saveInterval, func() {
		if err := s.save(); err != nil {
			log.Error("cannot save the embedded store", "error", err)
		}
	})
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
	// The first Dial is what starts miniredis without a listener.
	first, err := s.redis.Dial()
	if err != nil {
		return err
	}
	srv := s.redis.Server()
	srv.SetPreHook(s.observe)
	client := redis.NewClient(&redis.Options{
		Protocol: 2, DisableIdentity: true, ReadTimeout: -1, WriteTimeout: -1, PoolTimeout: time.Minute,
		Dialer: func(context.Context, string, string) (net.Conn, error) {
			near, far := net.Pipe()
			srv.ServeConn(newQueuedConn(far))
			return near, nil
		},
	})
	client.AddHook(gateHook{&s.gate})
	s.Conn = redisconn.Patient(client)
	return first.Close()
}

// Close saves and unlocks the folder.
func (s *Store) Close() error {
	s.stop()
	s.tasks.Wait()
	err := errors.Join(s.save(), s.Conn.Close())
	s.redis.Close()
	return errors.Join(err, s.lock.Unlock())
}

func (s *Store) every(ctx context.Context, interval time.Duration, task func()) {
	s.tasks.Go(func() {
		for tick := time.Tick(interval); ; {
			select {
			case <-tick:
				task()
			case <-ctx.Done():
				return
			}
		}
	})
}

// observe sees every command, also inside scripts, and reports whether it answered it.
func (s *Store) observe(peer *server.Peer, command string, _ ...string) bool {
	switch command {
	case "TIME": // miniredis would answer with s.clock, which moves in steps
		now := time.Now()
		peer.WriteStrings([]string{strconv.FormatInt(now.Unix(), 10), strconv.Itoa(now.Nanosecond() / 1000)})
		return true
	case "EVAL", "EVALSHA", "HELLO", "PING", "PUBLISH", "SUBSCRIBE", "UNSUBSCRIBE":
	default:
		if !s.redis.IsReadOnlyCommand(command) {
			s.dirty.Store(true)
		}
	}
	return false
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
	s.restUntil = time.Now().Add(restAfter(time.Since(start)))
}

func restAfter(cost time.Duration) time.Duration { return min(restFactor*cost, maxRest) }

// save also follows an expiry, so that what retention removed leaves the disk.
func (s *Store) save() error {
	s.gate.Lock()
	if !s.dirty.Load() && s.clock.UnixMilli() < s.fileExpiry {
		s.gate.Unlock()
		return nil
	}
	s.dirty.Store(false)
	records, err := capture(s.redis, s.clock)
	s.gate.Unlock()
	if err == nil {
		s.fileExpiry = firstExpiry(records)
		err = writeFile(s.path, records)
	}
	if err != nil {
		s.dirty.Store(true)
	}
	return err
}

// wallClock drops the monotonic reading, which stands still while a laptop sleeps.
func wallClock() time.Time { return time.UnixMilli(time.Now().UnixMilli()) }
