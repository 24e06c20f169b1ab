package boards

import (
	"context"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
)

func (s *Store) exportHidings(ctx context.Context, board *leaderboard.Board, emit func(archive.Record) error) error {
	return s.conn.ScanHash(ctx, s.keysOf(board).Hidden, func(userID, text string) error {
		sanction, err := parseSanction(&text)
		if err != nil {
			return err
		}
		return emit(archive.Record{Hiding: &archive.Ban{LeaderboardID: board.ID, UserID: userID, Sanction: *sanction}})
	})
}

func (s *Store) exportBans(ctx context.Context, board *leaderboard.Board, emit func(archive.Record) error) error {
	return s.conn.ScanMembers(ctx, s.keysOf(board).Bans, func(userIDs []string) error {
		found, err := s.RestrictionsOf(ctx, board, userIDs)
		if err != nil {
			return err
		}
		for _, each := range found {
			if each.Ban == nil {
				continue // it was lifted since the scan
			}
			if err := emit(archive.Record{Ban: &archive.Ban{LeaderboardID: board.ID, UserID: each.UserID, Sanction: *each.Ban}}); err != nil {
				return err
			}
		}
		return nil
	})
}
