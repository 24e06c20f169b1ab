// Package profiles keeps what is shown for users, teams and items, apart from the
// sorted sets that rank them, and joins it to rows through a dataloader.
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
	// These are nil without --profile-url and --item-url.
	users, items *source
}

// New returns a store that reads missing profiles from directory, and missing items from catalogue. Either may be nil.
func New(conn *redisconn.Conn, space keys.Space, directory, catalogue *upstream.Client, m *metrics.Metrics) *Store {
	s := &Store{conn: conn, keys: space, loader: newLoader(conn, space, m.Cache("profiles"))}
	if directory != nil {
		s.users = newSource(s.loader, directory, userAnswers{Store: s, ttl: directory.TTL})
	}
	if catalogue != nil {
		s.items = newSource(s.loader, catalogue, newItemAnswers(s, catalogue.TTL))
	}
	return s
}

// Users returns these users' profiles, in order, in one batched read. Only with
// readThrough is the application's endpoint asked for those that are missing.
func (s *Store) Users(ctx context.Context, ids []string, readThrough bool) []card.Lookup {
	if s.users != nil {
		return s.users.cards(ctx, convert(ids, userRef), readThrough)
	}
	return s.cards(ctx, convert(ids, userRef))
}

// Teams returns these teams' profiles, in order, in one batched read. The application's endpoint is never asked.
func (s *Store) Teams(ctx context.Context, ids []string) []card.Lookup {
	return s.cards(ctx, convert(ids, teamRef))
}

// UsersAndTeams is Users with readThrough, followed by Teams, in one batched read.
func (s *Store) UsersAndTeams(ctx context.Context, userIDs, teamIDs []string) []card.Lookup {
	users, teams := convert(userIDs, userRef), convert(teamIDs, teamRef)
	if s.users != nil {
		return s.users.cards(ctx, users, true, teams...)
	}
	return s.cards(ctx, append(users, teams...))
}

// Items returns the details that were set for these items of one list, and never asks the catalogue.
func (s *Store) Items(ctx context.Context, listID string, ids []string) []card.Lookup {
	return s.cards(ctx, convert(ids, func(id string) ref { return itemRef(listID, id) }))
}

// ItemsOf returns these items' details, in order, in one batched read. The catalogue is asked for those that are missing.
func (s *Store) ItemsOf(ctx context.Context, items []card.ItemID) []card.Lookup {
	refs := convert(items, func(item card.ItemID) ref { return itemRef(item.ListID, item.ID) })
	if s.items != nil {
		return s.items.cards(ctx, refs, true)
	}
	return s.cards(ctx, refs)
}

func (s *Store) cards(ctx context.Context, refs []ref) []card.Lookup {
	return convert(s.loader.load(ctx, refs), func(v *value) card.Lookup { return v.Lookup })
}

func convert[From, To any](list []From, each func(From) To) []To {
	converted := make([]To, len(list))
	for i, element := range list {
		converted[i] = each(element)
	}
	return converted
}

// EraseUser removes a profile, and whatever the application's endpoint said about the user.
func (s *Store) EraseUser(ctx context.Context, id string) error {
	if s.users != nil {
		s.noteErasure(ctx, id)
	}
	defer s.loader.cache.Wrote(userRef(id))
	defer s.loader.cache.Wrote(userRef(id).asSourced())
	removed, err := redisconn.Get[int](ctx, s.conn, "unlink", s.keys.Profile(id), s.keys.Sourced(id))
	if removed > 0 {
		s.announce(ctx, id)
	}
	return err
}

// announce tells the servers whose subscribers may show a user that the profile has
// changed. If the Redis user may not publish, that must not fail the change.
func (s *Store) announce(ctx context.Context, userID string) {
	_ = s.conn.Do(ctx, "publish", s.keys.Profiles(), userID)
}
