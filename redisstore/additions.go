package redisstore

import (
	"context"
	"errors"
	"strconv"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// HasAdditions reports whether an export would hold anything that format 1 lacks.
func (s *Store) HasAdditions(ctx context.Context) (bool, error) {
	if has, err := s.boardsHaveAdditions(ctx); has || err != nil {
		return has, err
	}
	return s.historiesHaveAdditions(ctx)
}

func (s *Store) boardsHaveAdditions(ctx context.Context) (bool, error) {
	err := s.sweep(ctx, func(boards []*leaderboard.Board) ([]error, error) {
		for _, board := range boards {
			has, err := s.boardHasAdditions(ctx, board)
			if has {
				return nil, errFound
			}
			if err := blame(board.ID, err); err != nil && !leaderboard.IsUnusable(err) {
				return nil, err
			}
		}
		return nil, nil
	})
	if errors.Is(err, errFound) || fault.IsPartial(err) { // the export will name what cannot be read
		return errors.Is(err, errFound), nil
	}
	return false, err
}

func (s *Store) boardHasAdditions(ctx context.Context, board *leaderboard.Board) (bool, error) {
	if board.HasAdditions() || !board.IsExtended() {
		return board.HasAdditions(), nil
	}
	names := s.keysOf(board)
	stretches, err := redisconn.Get[[]string](ctx, s.conn, listStretches(names)...)
	if err != nil {
		return false, err
	}
	added := []string{names.Hidden, names.Reasons}
	for _, stretch := range stretches {
		added = append(added, names.Groups(stretch).Segments, names.Unranked(stretch))
	}
	return anyExists(ctx, s.conn, added...)
}

func (s *Store) historiesHaveAdditions(ctx context.Context) (bool, error) {
	format, err := redisconn.Get[*string](ctx, s.conn, "get", s.keys.Format())
	if err != nil || format != nil && *format == strconv.Itoa(firstFormat) { // which spares the scans
		return false, err
	}
	if has, err := anyExists(ctx, s.conn, s.keys.Hiding()); has || err != nil {
		return has, err
	}
	if has, err := anyMatches(ctx, s.conn, s.keys.ClaimPattern(), everyKey); has || err != nil {
		return has, err
	}
	return anyMatches(ctx, s.conn, s.keys.UserPattern(), func(key string) bool {
		userID, part, _ := s.keys.SplitUser(key)
		return part == keys.RemovedPart || part == keys.SpansPart || history.IsGuest(userID) && part != keys.DeadlinePart
	})
}
