package boards

import (
	"cmp"
	"context"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var extendScript = redisconn.NewScript[extendArgs, redisconn.Nothing](lua, "lua/extend.lua")

type extendArgs struct {
	Board       keys.Leaderboard `json:"board"`
	Revision    string           `json:"revision"`
	NewRevision string           `json:"newRevision"`
	Settings    string           `json:"settings"`
}

// extend readies a leaderboard for its first segment, hiding or reason. Unless that fails, it
// returns redisconn.ErrStale, since the leaderboard must then be read again.
func (s *Store) extend(ctx context.Context, board *leaderboard.Board) error {
	_, err := extendScript.Run(ctx, s.conn, extendArgs{
		Board: s.keysOf(board), Revision: board.Revision, NewRevision: newToken(), Settings: board.Extended().Encode(),
	})
	return cmp.Or(err, redisconn.ErrStale)
}
