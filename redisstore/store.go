// Package redisstore keeps leaderboards and histories in Redis sorted sets.
// Each atomic operation is one script in the lua folder.
//
// The package serves the topmost command: its methods take and return that
// command's internal types.
package redisstore

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
)

// formatVersion is the version of the Redis layout in docs/formats.md.
const formatVersion = 1

// Store is the leaderboards and histories under one key prefix. Its methods
// validate their input, and are safe for concurrent use.
type Store struct {
	conn *redisconn.Conn
	keys keys.Space

	boards   *otter.Cache[string, knownBoard]
	tops     *otter.Cache[topKey, cachedTop]
	topStats *metrics.Cache
	lists    listCache
}

// Open records the layout's version in an empty key space, and refuses a newer one.
func Open(ctx context.Context, conn *redisconn.Conn, space keys.Space, m *metrics.Metrics) (*Store, error) {
	if err := checkFormat(ctx, conn, space.Format()); err != nil {
		return nil, err
	}
	return &Store{
		conn: conn, keys: space,
		boards:   otter.Must(&otter.Options[string, knownBoard]{MaximumSize: maxKnownBoards}),
		tops:     newTopCache(),
		topStats: m.Cache("top"),
	}, nil
}

func checkFormat(ctx context.Context, conn *redisconn.Conn, key string) error {
	// Reading first lets a server start on a full Redis.
	found, err := conn.Do(ctx, "get", key)
	if err == nil && found.IsNil() {
		if _, err = conn.Do(ctx, "setnx", key, formatVersion); err == nil {
			found, err = conn.Do(ctx, "get", key)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", key, err)
	}
	switch version, err := strconv.Atoi(found.Text()); {
	case err != nil:
		return fmt.Errorf("%s holds no format version, so another program uses this prefix: set --key-prefix", key)
	case version > formatVersion:
		return fmt.Errorf("the stored data has format %d, and this topmost reads up to %d: upgrade topmost", version, formatVersion)
	}
	return nil
}

// Now reads the store's clock, which all servers share.
func (s *Store) Now(ctx context.Context) (time.Time, error) { return s.conn.Now(ctx) }

// Ready reads a key, which a Redis that is loading or has lost its cluster refuses.
func (s *Store) Ready(ctx context.Context) error {
	_, err := s.conn.Do(ctx, "get", s.keys.Format())
	return err
}
