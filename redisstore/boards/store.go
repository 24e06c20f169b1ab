package boards

import (
	"context"
	"crypto/rand"
	"embed"

	"github.com/maypok86/otter/v2"

	"github.com/topmost/topmost/internal/jobs"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
)

//go:embed lua
var lua embed.FS

// Store is the leaderboards under one key prefix. Its methods are safe for
// concurrent use, and validate the ids and text that they get unless they say otherwise.
type Store struct {
	conn    *redisconn.Conn
	keys    keys.Space
	migrate Migration

	boards   cache[string, knownBoard]
	tops     topCache
	expiries expiries
	finals   *jobs.Queue

	settingsChore jobs.Chore[settingsChange]
	hidingChore   jobs.Chore[hidingChange]
	removalChore  jobs.Chore[entryRemoval]
}

// cache is an otter cache. Named by its own type in a field, its generic code
// would be compiled again in each package that imports this one, which takes seconds.
type cache[K comparable, V any] interface {
	GetIfPresent(key K) (V, bool)
	Set(key K, value V) (V, bool)
	Invalidate(key K) (V, bool)
	StopAllGoroutines() bool
}

// Migration gives the current layout to those of some leaderboards that have an older one.
type Migration func(ctx context.Context, ids []string) error

// New returns the leaderboards of a store that has the current layout.
func New(conn *redisconn.Conn, space keys.Space, m *metrics.Metrics, chores *jobs.Chores, migrate Migration) *Store {
	s := &Store{
		conn: conn, keys: space, migrate: migrate, finals: jobs.NewQueue(conn, space.Finals()),
		boards: otter.Must(&otter.Options[string, knownBoard]{MaximumSize: maxKnownBoards}),
		tops:   newTopCache(m.Cache("top")),
	}
	s.settingsChore = jobs.NewChore(chores, "settings", s.finishSettings)
	s.hidingChore = jobs.NewChore(chores, "hiding", s.finishHiding)
	s.removalChore = jobs.NewChore(chores, "removal", s.finishRemoval).Freeing()
	return s
}

// NewToken returns 60 random bits, for a generation or a revision.
func NewToken() string { return rand.Text()[:12] }
