package redisstore

import (
	"context"
	"errors"
	"slices"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
)

var errFound = errors.New("found a key")

// IsWritten reports whether Topmost has ever written under a prefix. The format's key is
// not enough to go by: a running server fills a Redis that has restarted empty without it.
func IsWritten(ctx context.Context, conn *redisconn.Conn, space keys.Space) (bool, error) {
	if found, err := anyExists(ctx, conn, space.Format(), space.Boards(), space.Lists()); found || err != nil {
		return found, err
	}
	return anyMatches(ctx, conn, space.TaggedPattern(), everyKey)
}

func anyExists(ctx context.Context, conn *redisconn.Conn, names ...string) (bool, error) {
	checks := make([][]any, len(names))
	for i, key := range names {
		checks[i] = []any{"exists", key}
	}
	for _, exists := range redisconn.GetEach[bool](ctx, conn, checks) {
		if exists.Value || exists.Err != nil {
			return exists.Value, exists.Err
		}
	}
	return false, nil
}

// anyMatches scans until it meets a key that is wanted.
func anyMatches(ctx context.Context, conn *redisconn.Conn, pattern string, isWanted func(key string) bool) (bool, error) {
	err := conn.Scan(ctx, pattern, func(names []string) error {
		if slices.ContainsFunc(names, isWanted) {
			return errFound
		}
		return nil
	})
	if errors.Is(err, errFound) {
		return true, nil
	}
	return false, err
}

func everyKey(string) bool { return true }
