// Package redisstore keeps leaderboards and histories in Redis sorted sets.
// Each atomic operation is one script in the lua folder.
//
// The package serves the topmost command: its methods take and return that
// command's internal types.
package redisstore

import (
	"context"
	"time"

	"github.com/maypok86/otter/v2"

	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/jobs"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/redisconn"
)

// Store is the leaderboards and histories under one key prefix. Its methods are
// safe for concurrent use, and validate the ids and text that they get unless they say otherwise.
type Store struct {
	conn *redisconn.Conn
	keys keys.Space

	boards   cache[string, knownBoard]
	tops     topCache
	readArgs *redisconn.Memo[readKey, readArgs]
	// usualSubmitArgs are those of scores that have no past time of their own.
	usualSubmitArgs *redisconn.Memo[submitKey, submitArgs]
	expiries        expiries
	finals          *jobs.Queue
	// lists holds all history lists under one key. They are on another slot than any
	// history, so scripts cannot check them as they do a leaderboard's settings.
	lists     *redisconn.Cache[allLists, []history.List]
	lastLists listsRead
	guests    history.GuestRules
	// raised holds the format's key for a moment after this server has raised it.
	raised *redisconn.Cache[string, bool]
}

// cache is an otter cache. Named by its own type in a field, its generic code
// would be compiled again in each package that imports this one, which takes seconds.
type cache[K comparable, V any] interface {
	GetIfPresent(key K) (V, bool)
	Set(key K, value V) (V, bool)
	Invalidate(key K) (V, bool)
}

// Open records the layout's version in an empty key space, and refuses a newer one.
func Open(ctx context.Context, conn *redisconn.Conn, space keys.Space, m *metrics.Metrics) (*Store, error) {
	if err := checkFormat(ctx, conn, space.Format()); err != nil {
		return nil, err
	}
	return &Store{
		conn: conn, keys: space, finals: jobs.NewQueue(conn, space.Finals()),
		boards:   otter.Must(&otter.Options[string, knownBoard]{MaximumSize: maxKnownBoards}),
		tops:     newTopCache(m.Cache("top")),
		readArgs: redisconn.NewMemo[readKey, readArgs](), usualSubmitArgs: redisconn.NewMemo[submitKey, submitArgs](),
		lists:  redisconn.NewCache[allLists, []history.List](0),
		raised: redisconn.NewCache[string, bool](0),
	}, nil
}

// claimRows comes before a read whose rows the caller keeps.
func claimRows(ctx context.Context, rows int) error {
	return quota.From(ctx).Take(rows * quota.RowBytes)
}

// borrowRows comes before work that holds this many rows at a time, and keeps none.
func borrowRows(ctx context.Context, rows int) (giveBack func(), err error) {
	return func() { quota.From(ctx).Return(rows * quota.RowBytes) }, claimRows(ctx, rows)
}

// Now reads the store's clock, which all servers share.
func (s *Store) Now(ctx context.Context) (time.Time, error) { return s.conn.Now(ctx) }

// Ready reads a key, which a Redis that is loading or has lost its cluster refuses.
func (s *Store) Ready(ctx context.Context) error {
	return s.conn.Do(ctx, "get", s.keys.Format())
}
