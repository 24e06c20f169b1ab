package testkit

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
)

// Store is a place for one test's data.
type Store struct {
	// Flags point any topmost command at it.
	Flags []string
	// Prefix is its --key-prefix.
	Prefix string
	// Dir is the embedded store's folder, or "".
	Dir string
	// Client talks to its Redis directly; nil for the embedded store.
	Client redis.UniversalClient

	// haste divides its servers' long waits, unless it is 0.
	haste int
}

// Haste is how many times shorter a hurried server's long waits are. The shortest
// timeout is then two seconds, which every call to Redis has anyway.
const Haste = 5

// Hurried returns the same store, for servers that wait Haste times less for slow clients, webhooks and leases.
func (s *Store) Hurried() *Store {
	hurried := *s
	hurried.haste = Haste
	return &hurried
}

// acceptDataLoss lets the program use a test's Redis, which saves nothing.
const acceptDataLoss = "--accept-data-loss"

// Wary returns the same store without the flag that accepts a Redis that can lose data.
func (s *Store) Wary() *Store {
	wary := *s
	wary.Flags = slices.Clip(slices.DeleteFunc(slices.Clone(s.Flags), func(flag string) bool { return flag == acceptDataLoss }))
	return &wary
}

var shared struct {
	once     sync.Once
	topology *Topology
	err      error
}

const topologyVariable = "TEST_REDIS_TOPOLOGY"

// ChosenLayout is a single Redis, unless TEST_REDIS_TOPOLOGY says cluster,
// sentinel, sharded for a cluster with --sharded-pubsub, or proxied for one that looks like one node.
func ChosenLayout() Layout {
	switch mode := cmp.Or(os.Getenv(topologyVariable), "single"); mode {
	case "sharded":
		return Layout{Mode: "cluster", ShardedPubSub: true}
	case "proxied":
		return Layout{Mode: "cluster", Proxied: true}
	default:
		return Layout{Mode: mode}
	}
}

// EachStore runs a test in parallel on the embedded store and on a real Redis.
// With TEST_REDIS_TOPOLOGY set, it runs on that Redis alone.
func EachStore(t *testing.T, test func(t *testing.T, store *Store)) {
	t.Helper()
	t.Parallel()
	stores := map[string]func(testing.TB) *Store{"redis": SharedRedis}
	if os.Getenv(topologyVariable) == "" {
		stores["embedded"] = Embedded
	}
	for name, open := range stores {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, open(t))
		})
	}
}

// Embedded returns an empty embedded store.
func Embedded(t testing.TB) *Store {
	dir := t.TempDir()
	return &Store{Flags: []string{"--data-dir", dir}, Prefix: "topmost", Dir: dir}
}

// EmbeddedFrom returns an embedded store that starts with a copy of a saved file.
func EmbeddedFrom(t testing.TB, file string) *Store {
	saved, err := os.ReadFile(file)
	require.NoError(t, err)
	store := Embedded(t)
	require.NoError(t, os.WriteFile(filepath.Join(store.Dir, "topmost.db"), saved, 0o600))
	return store
}

// SharedRedis returns an empty key prefix on the Redis that a package's tests share.
func SharedRedis(t testing.TB) *Store {
	t.Helper()
	NeedRedis(t)
	shared.once.Do(func() { shared.topology, shared.err = startTopology(ChosenLayout()) })
	require.NoError(t, shared.err)
	store := shared.topology.Store()
	// Each export and dump scans all keys, so none should be left for later tests to wade through.
	t.Cleanup(func() { require.NoError(t, store.clear(context.Background())) })
	return store
}

// Store returns an empty key prefix on this Redis.
func (r *Redis) Store() *Store {
	return (&Topology{Layout: Layout{Mode: "single"}, URL: r.URL(), Client: r.Client}).Store()
}
