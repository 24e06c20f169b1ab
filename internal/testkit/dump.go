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
		for _, name := range names {
			key, err := readKey(context.Background(), client, name)
			require.NoError(t, err, name)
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

func readKey(ctx context.Context, client redis.UniversalClient, name string) (Key, error) {
	// The TTL comes first, so that a key that expires meanwhile has no contents.
	ttl, err := client.PTTL(ctx, name).Result()
	if err != nil {
		return Key{}, err
	}
	key := Key{Contents: map[string]string{}}
	if ttl >= 0 {
		key.TTL = max(ttl, 1)
	}
	key.Type, err = client.Type(ctx, name).Result()
	if err != nil {
		return Key{}, err
	}
	switch key.Type {
	case "none":
	case "string":
		var values []any
		values, err = client.MGet(ctx, name).Result()
		if err == nil && values[0] != nil {
			key.Contents[""] = fmt.Sprint(values[0])
		}
	case "hash":
		key.Contents, err = client.HGetAll(ctx, name).Result()
	case "set":
		var members []string
		members, err = client.SMembers(ctx, name).Result()
		for _, member := range members {
			key.Contents[member] = ""
		}
	case "zset":
		var members []redis.Z
		members, err = client.ZRangeWithScores(ctx, name, 0, -1).Result()
		for _, member := range members {
			key.Contents[fmt.Sprint(member.Member)] = fmt.Sprint(member.Score)
		}
	default:
		err = fmt.Errorf("cannot dump a key of type %s", key.Type)
	}
	return key, err
}
