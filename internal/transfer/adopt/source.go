// Package adopt reads hand-made sorted sets. It sends their Redis nothing but reads.
package adopt

import (
	"context"

	"github.com/topmost/topmost/internal/redisconn"
)

const pageSize = 1000

type member struct {
	name  string
	score float64
}

// readRange reads count members of a sorted set, from an index on.
func readRange(ctx context.Context, from *redisconn.Conn, key string, descending bool, index, count int) ([]member, error) {
	command := "zrange"
	if descending {
		command = "zrevrange"
	}
	reply, err := from.Do(ctx, command, key, index, index+count-1, "withscores")
	members := make([]member, reply.Len()/2)
	for i := range members {
		members[i] = member{name: reply.At(2 * i).Text(), score: reply.At(2*i + 1).Float()}
	}
	return members, err
}
