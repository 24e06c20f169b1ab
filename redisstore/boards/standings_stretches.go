package boards

import (
	"context"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// sliceSize is how many stretches one script handles, so that none blocks Redis for long.
const sliceSize = 100

// moderatedSlice is sliceSize for a hiding or a removal, which in each stretch can change all of a user's teams.
// It has room for all the stretches of one score, so that no score comes between the changes to those.
func moderatedSlice(board *leaderboard.Board) int {
	if board.TeamPrefix != nil {
		return leaderboard.MaxStretches
	}
	return sliceSize
}

// listStretches is the command that names the stretches that may have standings, the soonest to expire first.
func listStretches(names keys.Leaderboard) []any { return []any{"zrange", names.Stretches, 0, -1} }

// stretchesOf returns the stretches that may have standings.
func (s *Store) stretchesOf(ctx context.Context, board *leaderboard.Board) ([]leaderboard.Stretch, error) {
	names, err := redisconn.Get[[]string](ctx, s.conn, listStretches(s.keysOf(board))...)
	if err != nil {
		return nil, err
	}
	return stretchesNamed(board, names)
}

func stretchesNamed(board *leaderboard.Board, names []string) (_ []leaderboard.Stretch, err error) {
	stretches := make([]leaderboard.Stretch, len(names))
	for i, name := range names {
		stretches[i], err = board.StretchNamed(name)
		if err != nil {
			return nil, err
		}
	}
	return stretches, nil
}

func standingsNamed(board *leaderboard.Board, names []string) ([]*leaderboard.Standings, error) {
	stretches, err := stretchesNamed(board, names)
	all := make([]*leaderboard.Standings, len(stretches))
	for i, stretch := range stretches {
		all[i] = &leaderboard.Standings{Board: board, Stretch: stretch}
	}
	return all, err
}
