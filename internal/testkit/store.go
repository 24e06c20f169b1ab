// Package testkit starts the real program on real stores for tests, and calls it as a client would.
package testkit

import (
	"crypto/rand"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
)

// Patience is how long a test waits for something that must happen. It guards
// against hanging, and says nothing about speed.
const Patience = 30 * time.Second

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
}

var shared struct {
	once  sync.Once
	redis *Redis
	err   error
}

// Main is TestMain for a package that uses SharedRedis or EachStore.
func Main(m *testing.M) {
	// The developer's own settings must not reach the servers under test.
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "TOPMOST_") || name == "REDIS_URL" || name == "PORT" {
			_ = os.Unsetenv(name)
		}
	}
	m.Run()
	if shared.redis != nil {
		shared.redis.remove()
	}
}

// EachStore runs a test in parallel on the embedded store and on a real Redis.
func EachStore(t *testing.T, test func(t *testing.T, store *Store)) {
	t.Helper()
	t.Parallel()
	for name, open := range map[string]func(testing.TB) *Store{"embedded": Embedded, "redis": SharedRedis} {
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

// SharedRedis returns an empty key prefix on the Redis that a package's tests share.
func SharedRedis(t testing.TB) *Store {
	t.Helper()
	NeedRedis(t)
	shared.once.Do(func() { shared.redis, shared.err = startRedis() })
	require.NoError(t, shared.err)
	return shared.redis.Store()
}

// Store returns an empty key prefix on this Redis.
func (r *Redis) Store() *Store {
	prefix := "t" + rand.Text()[:10]
	return &Store{Flags: []string{"--redis-url", r.URL(), "--key-prefix", prefix}, Prefix: prefix, Client: r.Client}
}
