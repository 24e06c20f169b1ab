// Package profiles keeps what is shown for users and items, apart from the
// sorted sets that rank them, and joins it to rows through a dataloader.
//
// The package serves the topmost command: its methods take and return that
// command's internal types.
package profiles

import (
	"cmp"
	"context"
	_ "embed"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/metrics"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/upstream"
	"github.com/topmost/topmost/internal/valid"
)

var (
	//go:embed patch.lua
	patchSource string
	patchScript = redisconn.NewScript(patchSource)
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
	return s.cards(ctx, ids, s.keys.Profile)
}

// Items returns these items' details, in order, in one batched read.
func (s *Store) Items(ctx context.Context, listID string, ids []string) []card.Result {
	return s.cards(ctx, ids, func(id string) string { return s.keys.Item(listID, id) })
}

func (s *Store) cards(ctx context.Context, ids []string, keyOf func(string) string) []card.Result {
	results := make([]card.Result, len(ids))
	for i, value := range s.loader.load(ctx, keysOf(ids, keyOf)) {
		results[i] = value.Result
	}
	return results
}

func keysOf(ids []string, keyOf func(string) string) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = keyOf(id)
	}
	return names
}

// UpdateUser changes a profile, and returns it. One with no field left is nil.
func (s *Store) UpdateUser(ctx context.Context, id string, patch card.Patch) (*card.Card, error) {
	if err := cmp.Or(valid.ID("userId", id), patch.ValidateProfile()); err != nil {
		return nil, err
	}
	return s.patch(ctx, s.keys.Profile(id), patch)
}

// UpdateItem changes an item's details, and returns them. One with no field left is nil.
func (s *Store) UpdateItem(ctx context.Context, listID, id string, patch card.Patch) (*card.Card, error) {
	if err := cmp.Or(valid.ID("itemId", id), patch.ValidateItem()); err != nil {
		return nil, err
	}
	return s.patch(ctx, s.keys.Item(listID, id), patch)
}

func (s *Store) patch(ctx context.Context, key string, patch card.Patch) (*card.Card, error) {
	lines, args := patch.Lines(), []any{"", "", "", ""}
	for i, set := range []bool{patch.SetName, patch.SetImageURL, patch.SetURL, patch.SetAttributes} {
		if set {
			args[i] = redisconn.Optional(&lines[i])
		}
	}
	defer s.loader.horizon.Wrote()
	reply, err := s.conn.Run(ctx, patchScript, []string{key}, args...)
	if err != nil || reply.IsNil() {
		return nil, err
	}
	return card.Parse(reply.Text())
}

// EraseUser removes a profile, and whatever the application's endpoint said about the user.
func (s *Store) EraseUser(ctx context.Context, id string) error {
	if s.source != nil {
		s.source.markErased(ctx, id)
	}
	defer s.loader.horizon.Wrote()
	_, err := s.conn.Do(ctx, "unlink", s.keys.Profile(id), s.keys.Sourced(id))
	return err
}
