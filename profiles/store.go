// Package profiles keeps what is shown for users and items, apart from the
// sorted sets that rank them, and joins it to rows through a dataloader.
//
// The package serves the topmost command: its methods take and return that
// command's internal types.
package profiles

import (
	"context"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/upstream"
)

// Store is the profiles and items under one key prefix. It is safe for concurrent use.
type Store struct {
	conn   *redisconn.Conn
	keys   keys.Space
	loader *loader
	source *source // nil without --profile-url
}

// New returns a store that reads missing profiles from endpoint, unless that is nil.
func New(conn *redisconn.Conn, space keys.Space, endpoint *upstream.Client, m *metrics.Metrics) *Store {
	s := &Store{conn: conn, keys: space, loader: newLoader(conn, m.Cache("profiles"))}
	if endpoint != nil {
		s.source = &source{store: s, endpoint: endpoint, flights: map[string]*flight{}}
	}
	return s
}

// Users returns these users' profiles, in order, in one batched read. Only with
// readThrough is the application's endpoint asked for those that are missing.
func (s *Store) Users(ctx context.Context, ids []string, readThrough bool) []card.Result {
	if s.source != nil {
		return s.source.users(ctx, ids, readThrough)
	}
	return s.cards(ctx, keysOf(ids, s.keys.Profile))
}

// Items is ItemsOf for the items of one list.
func (s *Store) Items(ctx context.Context, listID string, ids []string) []card.Result {
	return s.cards(ctx, keysOf(ids, func(id string) string { return s.keys.Item(listID, id) }))
}

// ItemsOf returns these items' details, in order, in one batched read.
func (s *Store) ItemsOf(ctx context.Context, items []card.ItemID) []card.Result {
	return s.cards(ctx, keysOf(items, func(item card.ItemID) string { return s.keys.Item(item.ListID, item.ID) }))
}

func (s *Store) cards(ctx context.Context, keys []string) []card.Result {
	results := make([]card.Result, len(keys))
	for i, value := range s.loader.load(ctx, keys) {
		results[i] = value.Result
	}
	return results
}

func keysOf[ID any](ids []ID, keyOf func(ID) string) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = keyOf(id)
	}
	return names
}

// EraseUser removes a profile, and whatever the application's endpoint said about the user.
func (s *Store) EraseUser(ctx context.Context, id string) error {
	if s.source != nil {
		s.source.markErased(ctx, id)
	}
	own, sourced := s.keys.Profile(id), s.keys.Sourced(id)
	defer s.loader.cache.Wrote(own)
	defer s.loader.cache.Wrote(sourced)
	return s.conn.Do(ctx, "unlink", own, sourced)
}
