package redisstore

import (
	"context"
	"fmt"
	"strconv"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// The versions of the Redis layout in docs/formats.md. A store keeps the first until it is given an
// addition, so that until then it can be shared with servers that know no other.
const (
	firstFormat  = 1
	newestFormat = leaderboard.ExtendedFormat
)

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
