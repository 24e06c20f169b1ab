package redisstore

import (
	"context"
	"errors"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var eraseHistoryScript = redisconn.NewScript[eraseHistoryArgs, redisconn.Nothing](lua, "lua/erase_history.lua")

type eraseHistoryArgs struct {
	History  keys.History `json:"history"`
	Marks    keys.Marks   `json:"marks"`
	Deadline string       `json:"deadline" script:"key"`
}

func (s *Store) eraseHistoryArgs(userID, listID string) eraseHistoryArgs {
	return eraseHistoryArgs{History: s.keys.History(userID, listID), Marks: s.keys.Marks(userID, listID), Deadline: s.keys.Deadline(userID)}
}

// EraseUser removes a user's histories, and then their entries, results and sanctions. After a
// failure, repeating it finishes it. A partial error names the leaderboards that it could not change.
func (s *Store) EraseUser(ctx context.Context, userID string) error {
	if err := valid.ID("userId", userID); err != nil {
		return err
	}
	giveBack, err := borrowRows(ctx, history.MaxLists+sweepSize)
	if err != nil {
		return err
	}
	defer giveBack()
	if err := s.eraseHistories(ctx, userID); err != nil {
		return err
	}
	return s.sweep(ctx, func(boards []*leaderboard.Board) (unusable []error, err error) {
		tasks := make([]*task[removal], len(boards))
		for i, board := range boards {
			tasks[i] = &task[removal]{id: board.ID, board: board, work: removal{userID: userID, erasure: true}}
		}
		s.removeEntries(ctx, tasks)
		for _, t := range tasks {
			switch {
			case errors.Is(t.err, redisconn.ErrGone): // it was deleted meanwhile, and the user's entries with it
			case leaderboard.IsUnusable(t.err):
				unusable = append(unusable, t.err)
			case t.err != nil:
				return nil, t.err
			}
		}
		return unusable, nil
	})
}

func (s *Store) eraseHistories(ctx context.Context, userID string) error {
	lists, err := s.readLists()
	if err != nil {
		return err
	}
	each := make([]eraseHistoryArgs, len(lists))
	for i, list := range lists {
		each[i] = s.eraseHistoryArgs(userID, list.ID)
	}
	for _, outcome := range eraseHistoryScript.RunEach(ctx, s.conn, each) {
		if outcome.Err != nil {
			return outcome.Err
		}
	}
	if history.IsGuest(userID) {
		return s.conn.Do(ctx, "zrem", s.keys.Guests(), userID)
	}
	return nil
}
