package redisconn

import (
	"context"
	"maps"
	"slices"

	"github.com/redis/go-redis/v9"
)

// scanSize is how many names a scan asks for, and the most that it hands on at once.
const scanSize = 500

// Scan calls handle with the keys that match a pattern, on every master of a cluster. A key that
// exists throughout comes at least once, or else the scan ends with an error, as when slots move.
func (c *Conn) Scan(ctx context.Context, pattern string, handle func(keys []string) error) error {
	masters, err := c.masters(ctx)
	if err != nil {
		return classify(err)
	}
	before, err := c.placement(ctx, masters)
	if err != nil {
		return err
	}
	for _, master := range masters {
		err := follow(ctx, handle, func(cursor uint64) (*redis.ScanCmd, redis.UniversalClient) {
			return master.Scan(ctx, cursor, pattern, scanSize), master
		})
		if err != nil {
			return err
		}
	}
	if masters, err = c.masters(ctx); err != nil {
		return classify(err)
	}
	after, err := c.placement(ctx, masters)
	if err == nil && !maps.Equal(before, after) {
		return errKeysMoved
	}
	return err
}

// CheckScan fails where Scan would be refused, as for a Redis user without the right. It reads one page on each master.
func (c *Conn) CheckScan(ctx context.Context, pattern string) error {
	masters, err := c.masters(ctx)
	if err != nil {
		return classify(err)
	}
	for _, master := range masters {
		if err := master.Scan(ctx, 0, pattern, 1).Err(); err != nil {
			return classify(err)
		}
	}
	_, err = c.placement(ctx, masters)
	return err
}

// ScanFields is Scan for the fields of a hash.
func (c *Conn) ScanFields(ctx context.Context, key string, handle func(fields []string) error) error {
	withoutValues := func(pairs []string) error {
		fields := make([]string, len(pairs)/2)
		for i := range fields {
			fields[i] = pairs[2*i]
		}
		return handle(fields)
	}
	return c.scanPairs(ctx, key, withoutValues)
}

// ScanHash is Scan for a hash's fields with their values, one at a time.
func (c *Conn) ScanHash(ctx context.Context, key string, handle func(field, value string) error) error {
	return c.scanPairs(ctx, key, func(pairs []string) error {
		for pair := range slices.Chunk(pairs, 2) {
			if err := handle(pair[0], pair[1]); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c *Conn) scanPairs(ctx context.Context, key string, handle func(pairs []string) error) error {
	return follow(ctx, handle, c.stepInKey(ctx, "hscan", key, scanSize/2))
}

// ScanMembers is Scan for the members of a set.
func (c *Conn) ScanMembers(ctx context.Context, key string, handle func(members []string) error) error {
	return follow(ctx, handle, c.stepInKey(ctx, "sscan", key, scanSize))
}

// ScanSorted is Scan for a sorted set's members with their scores, one at a time.
func (c *Conn) ScanSorted(ctx context.Context, key string, handle func(Member)) error {
	return follow(ctx, func(pairs []string) error {
		for pair := range slices.Chunk(pairs, 2) {
			score, err := floatOf(pair[1])
			if err != nil {
				return err
			}
			handle(Member{Name: pair[0], Score: score})
		}
		return nil
	}, c.stepInKey(ctx, "zscan", key, scanSize))
}

// step reads one page of a scan, and says which node gave it.
type step func(cursor uint64) (*redis.ScanCmd, redis.UniversalClient)

func (c *Conn) stepInKey(ctx context.Context, command, key string, count int) step {
	return func(cursor uint64) (*redis.ScanCmd, redis.UniversalClient) {
		page := redis.NewScanCmd(ctx, nil, command, key, cursor, "count", count)
		return page, c.sendRouted(ctx, page)
	}
}

// follow makes sure that a scan of several pages ends in the process where it began.
func follow(ctx context.Context, handle func([]string) error, read step) error {
	var firstNode redis.UniversalClient
	var firstProcess string
	for cursor := uint64(0); ; {
		page, node := read(cursor)
		found, next, err := page.Result()
		if err != nil {
			return classify(err)
		}
		process := firstProcess
		if isFirst, isLast := cursor == 0, next == 0; isFirst != isLast {
			if process, err = processOf(ctx, node); err != nil {
				return err
			}
		}
		if cursor == 0 {
			firstNode, firstProcess = node, process
		} else if node != firstNode || process != firstProcess {
			return errKeysMoved
		}
		// COUNT is only a hint, which the embedded store ignores.
		for chunk := range slices.Chunk(found, scanSize) {
			if err := handle(chunk); err != nil {
				return err
			}
		}
		if next == 0 {
			return nil
		}
		cursor = next
	}
}
