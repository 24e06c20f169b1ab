package testkit

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/embedded"
)

// Key is what a store holds under one name.
type Key struct {
	// Type is string, hash, set or zset.
	Type string
	// Contents maps a hash's fields to values, a sorted set's members to scores,
	// and a set's members to "". A string is the value under "".
	Contents map[string]string
	// TTL is 0 for a key that never expires.
	TTL time.Duration
}

// Dump holds keys by their names, less the store's prefix and its colon. In a hash tag, it is spelt PREFIX.
type Dump map[string]Key

// Dump returns every key under the store's prefix. The embedded store's server must be stopped.
func (s *Store) Dump(t testing.TB) Dump {
	t.Helper()
	dump := Dump{}
	s.Inspect(t, func(client redis.UniversalClient) {
		names, err := scan(context.Background(), client, s.Prefix+":*")
		require.NoError(t, err)
		keys, err := readKeys(context.Background(), client, names)
		require.NoError(t, err)
		for name, key := range keys {
			if len(key.Contents) > 0 { // else it has expired since the scan
				dump[strings.Replace(strings.TrimPrefix(name, s.Prefix+":"), "{"+s.Prefix+":", "{PREFIX:", 1)] = key
			}
		}
	})
	return dump
}

// Inspect lends use a client of the store itself. The embedded store's server must be stopped.
func (s *Store) Inspect(t testing.TB, use func(redis.UniversalClient)) {
	t.Helper()
	if s.Client != nil {
		use(s.Client)
		return
	}
	folder, err := embedded.Open(s.Dir, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	defer func() { require.NoError(t, folder.Close()) }()
	use(folder.Conn.Client)
}

// Names returns the keys' names in order.
func (d Dump) Names() []string { return slices.Sorted(maps.Keys(d)) }

// Mentioning returns the names of the keys that have text in their name or contents.
func (d Dump) Mentioning(text string) []string {
	return slices.DeleteFunc(d.Names(), func(name string) bool {
		return !strings.Contains(fmt.Sprint(name, " ", d[name].Contents), text)
	})
}

// Timeless returns a copy in which every running TTL is 1, so that two dumps compare equal.
func (d Dump) Timeless() Dump {
	timeless := make(Dump, len(d))
	for name, key := range d {
		key.TTL = min(key.TTL, 1)
		timeless[name] = key
	}
	return timeless
}

func scan(ctx context.Context, client redis.UniversalClient, pattern string) (names []string, err error) {
	var mu sync.Mutex
	scanNode := func(ctx context.Context, node redis.Cmdable) error {
		mu.Lock()
		defer mu.Unlock()
		keys := node.Scan(ctx, 0, pattern, 1000).Iterator()
		names = slices.AppendSeq(names, keys.Vals(ctx))
		return keys.Err()
	}
	if cluster, ok := client.(*redis.ClusterClient); ok {
		err = cluster.ForEachMaster(ctx, func(ctx context.Context, node *redis.Client) error { return scanNode(ctx, node) })
	} else {
		err = scanNode(ctx, client)
	}
	return names, err
}

// clear removes every key under the prefix of a store on Redis.
func (s *Store) clear(ctx context.Context) error {
	names, err := scan(ctx, s.Client, s.Prefix+":*")
	if err != nil {
		return err
	}
	pipe := s.Client.Pipeline()
	for _, name := range names {
		pipe.Unlink(ctx, name)
	}
	_, err = pipe.Exec(ctx)
	return err
}

func readKeys(ctx context.Context, client redis.UniversalClient, names []string) (map[string]Key, error) {
	// The TTLs come first, so that a key that expires meanwhile has no contents.
	pipe := client.Pipeline()
	ttls, types := make([]*redis.DurationCmd, len(names)), make([]*redis.StatusCmd, len(names))
	for i, name := range names {
		ttls[i], types[i] = pipe.PTTL(ctx, name), pipe.Type(ctx, name)
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	replies := make([]redis.Cmder, len(names))
	for i, name := range names {
		switch kind := types[i].Val(); kind {
		case "string", "none":
			replies[i] = pipe.MGet(ctx, name)
		case "hash":
			replies[i] = pipe.HGetAll(ctx, name)
		case "set":
			replies[i] = pipe.SMembers(ctx, name)
		case "zset":
			replies[i] = pipe.ZRangeWithScores(ctx, name, 0, -1)
		default:
			return nil, fmt.Errorf("cannot dump %s, which is a %s", name, kind)
		}
	}
	if _, err := pipe.Exec(ctx); err != nil {
		return nil, err
	}
	keys := make(map[string]Key, len(names))
	for i, name := range names {
		key := Key{Type: types[i].Val(), Contents: contentsOf(replies[i])}
		if ttl := ttls[i].Val(); ttl >= 0 {
			key.TTL = max(ttl, 1)
		}
		keys[name] = key
	}
	return keys, nil
}

func contentsOf(reply redis.Cmder) map[string]string {
	contents := map[string]string{}
	switch reply := reply.(type) {
	case *redis.SliceCmd:
		if value := reply.Val()[0]; value != nil {
			contents[""] = fmt.Sprint(value)
		}
	case *redis.MapStringStringCmd:
		contents = reply.Val()
	case *redis.StringSliceCmd:
		for _, member := range reply.Val() {
			contents[member] = ""
		}
	case *redis.ZSliceCmd:
		for _, member := range reply.Val() {
			contents[fmt.Sprint(member.Member)] = fmt.Sprint(member.Score)
		}
	}
	return contents
}
