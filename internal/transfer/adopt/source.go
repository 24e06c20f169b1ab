// Package adopt reads hand-made sorted sets. It sends their Redis nothing but reads.
package adopt

import (
	"context"

	"github.com/topmost/topmost/internal/redisconn"
)

const pageSize = 1000

// readRange reads count members of a sorted set, from an index on.
func readRange(ctx context.Context, from *redisconn.Conn, key string, descending bool, index, count int) (redisconn.Members, error) {
	command := "zrange"
	if descending {
		command = "zrevrange"
	}
	return redisconn.Get[redisconn.Members](ctx, from, command, key, index, index+count-1, "withscores")
}
