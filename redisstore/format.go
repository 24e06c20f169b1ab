package redisstore

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// The versions of the Redis layout in docs/formats.md. A store keeps the first until it is given an
// addition, so that until then it can be shared with servers that know no other.
const (
	firstFormat  = 1
	newestFormat = leaderboard.ExtendedFormat
)

var (
	raiseFormatScript = redisconn.NewScript[raiseFormatArgs, redisconn.Nothing](lua, "lua/raise_format.lua")
	extendScript      = redisconn.NewScript[extendArgs, redisconn.Nothing](lua, "lua/extend.lua")
)

type raiseFormatArgs struct {
	Key     string `json:"key" script:"key"`
	Version int    `json:"version"`
}

type extendArgs struct {
	Board       keys.Leaderboard `json:"board"`
	Revision    string           `json:"revision"`
	NewRevision string           `json:"newRevision"`
	Settings    string           `json:"settings"`
}

func checkFormat(ctx context.Context, conn *redisconn.Conn, key string) error {
	found, err := storedFormat(ctx, conn, key)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", key, err)
	}
	version, err := strconv.Atoi(found)
	if err != nil {
		return fmt.Errorf("%s holds no format version, so another program uses this prefix: set --key-prefix", key)
	}
	if version > newestFormat {
		return fmt.Errorf("the stored data has format %d, and this topmost reads up to %d: upgrade topmost", version, newestFormat)
	}
	return nil
}

// storedFormat reads before it writes, so that a server can start on a full Redis.
func storedFormat(ctx context.Context, conn *redisconn.Conn, key string) (string, error) {
	found, err := redisconn.Get[*string](ctx, conn, "get", key)
	if err != nil {
		return "", err
	}
	if found != nil {
		return *found, nil
	}
	if err := conn.Do(ctx, "setnx", key, firstFormat); err != nil {
		return "", err
	}
	return redisconn.Get[string](ctx, conn, "get", key)
}

// raiseFormat comes just before an addition is stored. Its key is on another slot than any leaderboard.
func (s *Store) raiseFormat(ctx context.Context) error {
	_, err := raiseFormatScript.Run(ctx, s.conn, raiseFormatArgs{Key: s.keys.Format(), Version: newestFormat})
	return err
}

// keepFormatRaised is raiseFormat for frequent writes. It does not remember for long, since a store can be emptied.
func (s *Store) keepFormatRaised(ctx context.Context) error {
	began := time.Now()
	if _, recently := s.raised.Get(s.keys.Format(), began); recently {
		return nil
	}
	err := s.raiseFormat(ctx)
	if err == nil {
		s.raised.Put(s.keys.Format(), true, 0, began)
	}
	return err
}

// extend readies a leaderboard for its first segment, hiding or reason. Unless that fails, it
// returns redisconn.ErrStale, since the leaderboard must then be read again.
func (s *Store) extend(ctx context.Context, board *leaderboard.Board) error {
	if err := s.raiseFormat(ctx); err != nil {
		return err
	}
	_, err := extendScript.Run(ctx, s.conn, extendArgs{
		Board: s.keysOf(board), Revision: board.Revision, NewRevision: newToken(), Settings: board.Extended().Encode(),
	})
	return cmp.Or(err, redisconn.ErrStale)
}
