package redisstore

import (
	"context"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
)

func (s *Store) generation(board *leaderboard.Board) keys.Generation {
	return s.keys.Generation(board.ID, board.Generation)
}

// boardKeys returns the keys that scripts call board, bans and stretches.
func (s *Store) boardKeys(board *leaderboard.Board) []string {
	generation := s.generation(board)
	return []string{s.keys.Board(board.ID), generation.Bans(), generation.Stretches()}
}

// withStandings appends the four keys of each named stretch.
func (s *Store) withStandings(list []string, board *leaderboard.Board, stretches ...string) []string {
	generation := s.generation(board)
	for _, name := range stretches {
		list = append(list, generation.Standings(name)...)
	}
	return list
}

// stretchNames lists the stretches that may have standings, the soonest to expire first.
func (s *Store) stretchNames(ctx context.Context, board *leaderboard.Board) ([]string, error) {
	names, err := s.conn.Do(ctx, "zrange", s.generation(board).Stretches(), 0, -1)
	return names.Texts(), err
}
