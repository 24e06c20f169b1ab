package boards

import (
	"context"

	"github.com/topmost/topmost/internal/redisconn"
)

// Listing, export and erasure find leaderboards through the index. It may hold an id
// too many, but wherever a creation or a pruning stops, it must not lack one.
var (
	indexAddScript     = redisconn.NewScript[indexAddArgs, redisconn.Nothing](lua, "lua/index_add.lua")
	beginPruningScript = redisconn.NewScript[pruningArgs, redisconn.Nothing](lua, "lua/index_begin_pruning.lua")
	indexPruneScript   = redisconn.NewScript[pruningArgs, redisconn.Nothing](lua, "lua/index_prune.lua")
)

// indexArg is the index as lib/index.lua takes it.
type indexArg struct {
	IDs     string `json:"ids" script:"key"`
	Pending string `json:"pending" script:"key"`
}

func (s *Store) indexArg() indexArg {
	return indexArg{IDs: s.keys.Boards(), Pending: s.keys.BoardsPending()}
}

type indexAddArgs struct {
	Index    indexArg `json:"index"`
	ID       string   `json:"id"`
	Creating bool     `json:"creating"`
}

type pruningArgs struct {
	Index indexArg `json:"index"`
	IDs   []string `json:"ids"`
	Token string   `json:"token"`
}

// beginCreating lists an id, and keeps it from being pruned until index is called.
func (s *Store) beginCreating(ctx context.Context, id string) error {
	_, err := indexAddScript.Run(ctx, s.conn, indexAddArgs{Index: s.indexArg(), ID: id, Creating: true})
	return err
}

// index lists an id, and takes away any note that it is pending.
func (s *Store) index(ctx context.Context, id string) error {
	_, err := indexAddScript.Run(ctx, s.conn, indexAddArgs{Index: s.indexArg(), ID: id})
	return err
}

// unindex removes those of some ids that have no leaderboard. It notes them as pending
// before it looks, so a creation that begins after the look takes the note away.
func (s *Store) unindex(ctx context.Context, ids ...string) error {
	ctx = context.WithoutCancel(ctx) // a client that leaves must not stop this halfway
	pruning := pruningArgs{Index: s.indexArg(), IDs: ids, Token: NewToken()}
	_, err := beginPruningScript.Run(ctx, s.conn, pruning)
	if err != nil {
		return err
	}
	pruning.IDs, err = s.keepExisting(ctx, ids)
	if err != nil {
		return err
	}
	_, err = indexPruneScript.Run(ctx, s.conn, pruning)
	return err
}

// keepExisting lists those of some ids that have a leaderboard, and returns the others.
func (s *Store) keepExisting(ctx context.Context, ids []string) ([]string, error) {
	checks := make([][]any, len(ids))
	for i, id := range ids {
		checks[i] = []any{"exists", s.keys.Board(id)}
	}
	missing := make([]string, 0, len(ids))
	for i, exists := range redisconn.GetEach[bool](ctx, s.conn, checks) {
		if exists.Err != nil {
			return nil, exists.Err
		}
		if !exists.Value {
			missing = append(missing, ids[i])
		} else if err := s.index(ctx, ids[i]); err != nil {
			return nil, err
		}
	}
	return missing, nil
}
