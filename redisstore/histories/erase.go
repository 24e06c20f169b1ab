package histories

import (
	"context"

	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
)

var eraseHistoryScript = redisconn.NewScript[eraseHistoryArgs, redisconn.Nothing](lua, "lua/erase_history.lua")

type eraseHistoryArgs struct {
	History  keys.History `json:"history"`
	Marks    keys.Marks   `json:"marks"`
	Counted  string       `json:"counted" script:"key"`
	Deadline string       `json:"deadline" script:"key"`
}

func (s *Store) eraseHistoryArgs(userID, listID string) eraseHistoryArgs {
	return eraseHistoryArgs{
		History: s.keys.History(userID, listID), Marks: s.keys.Marks(userID, listID),
		Counted: s.keys.Counted(userID, listID), Deadline: s.keys.Deadline(userID),
	}
}

// EraseUser removes all histories of a user, whose id must be valid.
func (s *Store) EraseUser(ctx context.Context, userID string) error {
	lists, err := s.readLists(ctx)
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
