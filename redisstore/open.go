package redisstore

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/redisstore/boards"
	"github.com/topmost/topmost/redisstore/histories"
)

// Layout is the version of the Redis layout in docs/formats.md.
const Layout = leaderboard.Layout

// Open refuses a store with a newer layout. Migrate one that IsOlder before any other use.
func Open(ctx context.Context, conn *redisconn.Conn, space keys.Space, m *metrics.Metrics) (*Store, error) {
	format, err := readFormat(ctx, conn, space)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", space.Format(), err)
	}
	layout, err := strconv.Atoi(*format.Layout)
	if err != nil {
		return nil, fmt.Errorf("%s holds no format version, so another program uses this prefix: set --key-prefix", space.Format())
	}
	if layout > Layout {
		return nil, fmt.Errorf("the stored data has format %d, and this topmost reads up to %d: upgrade topmost", layout, Layout)
	}
	s := &Store{Histories: histories.New(conn, space), conn: conn, keys: space, isOlder: layout < Layout || format.Migrating}
	s.Boards = boards.New(conn, space, m, s.migrateBoards)
	return s, nil
}

type storedFormat struct {
	Layout    *string
	Migrating bool
}

// readFormat records the current layout where there is none. It reads first, so that a server can start on a full Redis.
func readFormat(ctx context.Context, conn *redisconn.Conn, space keys.Space) (format storedFormat, err error) {
	for {
		format.Layout, err = redisconn.Get[*string](ctx, conn, "get", space.Format())
		if err != nil {
			return format, err
		}
		if format.Layout != nil {
			format.Migrating, err = redisconn.Get[bool](ctx, conn, "exists", space.Migrating())
			return format, err
		}
		if err := conn.Do(ctx, "setnx", space.Format(), Layout); err != nil {
			return format, err
		}
	}
}

var errFound = errors.New("found a key")

// IsWritten reports whether Topmost has ever written under a prefix. The format's key is
// not enough to go by: a running server fills a Redis that has restarted empty without it.
func IsWritten(ctx context.Context, conn *redisconn.Conn, space keys.Space) (bool, error) {
	for _, key := range []string{space.Format(), space.Boards(), space.Lists()} {
		if exists, err := redisconn.Get[bool](ctx, conn, "exists", key); exists || err != nil {
			return exists, err
		}
	}
	err := conn.Scan(ctx, space.TaggedPattern(), func([]string) error { return errFound })
	if errors.Is(err, errFound) {
		return true, nil
	}
	return false, err
}
