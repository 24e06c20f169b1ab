package histories

import (
	"context"

	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/redisconn"
)

// historyArg is a history as lib/history.lua takes it.
type historyArg struct {
	viewsArg
	// Only a write has these: Guest for a guest, and Marks for an account if it needs them.
	Guest *guestArg   `json:"guest,omitempty"`
	Marks *keys.Marks `json:"marks,omitempty"`
}

type viewsArg struct {
	keys.History
	Capacity  int    `json:"capacity"`
	Retention *int64 `json:"retention,omitempty"`
}

func (s *Store) viewsArg(h history.History) viewsArg {
	return viewsArg{History: s.keys.History(h.UserID, h.List.ID), Capacity: h.Capacity(), Retention: redisconn.SecondsAsMillis(h.List.RetentionSeconds)}
}

// historyArg is for a read.
func (s *Store) historyArg(h history.History) historyArg { return historyArg{viewsArg: s.viewsArg(h)} }

// writtenArg is for a write. Views with no time of their own meet no marks, and so do not pay for them.
func (s *Store) writtenArg(ctx context.Context, h history.History, withMarks bool) (historyArg, error) {
	guest, err := s.guestArg(ctx, h.UserID, h.List)
	arg := historyArg{viewsArg: s.viewsArg(h), Guest: guest}
	if withMarks && guest == nil {
		arg.Marks = new(s.keys.Marks(h.UserID, h.List.ID))
	}
	return arg, err
}

// historyArgs are those of a script that needs nothing else.
type historyArgs struct {
	History historyArg `json:"history"`
}
