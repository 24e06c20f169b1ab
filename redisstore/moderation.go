package redisstore

import (
	"context"
	"slices"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/valid"
)

var (
	removeEntryScript  = script("remove_entry", "common", "standings", "entries")
	banScript          = script("ban", "common")
	eraseHistoryScript = script("erase_history")
)

// RemoveEntry removes a user from all kept standings, and returns how many held an entry.
func (s *Store) RemoveEntry(ctx context.Context, boardID, userID string) (removed int, board *leaderboard.Board, err error) {
	if err := valid.ID("userId", userID); err != nil {
		return 0, nil, err
	}
	err = s.withBoard(ctx, "leaderboardId", boardID, func(current *leaderboard.Board) error {
		board = current
		names, err := s.stretchNames(ctx, board)
		if err != nil {
			return err
		}
		for slice := range slices.Chunk(names, sliceSize) {
			keys := s.withStandings([]string{s.keys.Board(boardID)}, board, slice...)
			count, err := s.runChecked(ctx, removeEntryScript, keys, board.Revision, string(board.Ties), userID)
			if err != nil {
				return err
			}
			removed += count.Int()
		}
		return nil
	})
	return removed, board, err
}

// SetBanned makes a leaderboard refuse a user's scores, or take them again.
func (s *Store) SetBanned(ctx context.Context, boardID, userID string, banned bool) (board *leaderboard.Board, err error) {
	if err := valid.ID("userId", userID); err != nil {
		return nil, err
	}
	err = s.withBoard(ctx, "leaderboardId", boardID, func(current *leaderboard.Board) error {
		board = current
		keys := []string{s.keys.Board(boardID), s.generation(board).Bans()}
		_, err := s.runChecked(ctx, banScript, keys, board.Revision, userID, banned, expiryArg(board.Expiry()))
		return err
	})
	return board, err
}

// EraseUser removes a user's entries, bans and histories. It visits every
// leaderboard and list; after a failure, repeating it finishes it.
func (s *Store) EraseUser(ctx context.Context, userID string) error {
	if err := valid.ID("userId", userID); err != nil {
		return err
	}
	lists, err := s.readLists(ctx)
	if err != nil {
		return err
	}
	for _, list := range lists {
		if _, err := s.conn.Run(ctx, eraseHistoryScript, s.keys.History(userID, list.ID), s.keys.User(userID)); err != nil {
			return err
		}
	}
	return s.eachBoard(ctx, func(board *leaderboard.Board) error {
		_, _, err := s.RemoveEntry(ctx, board.ID, userID)
		if err == nil {
			_, err = s.SetBanned(ctx, board.ID, userID, false)
		}
		if fault.CodeOf(err) == fault.NotFound {
			return nil // deleted meanwhile, and the user with it
		}
		return err
	})
}
