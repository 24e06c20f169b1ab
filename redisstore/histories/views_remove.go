package histories

import (
	"cmp"
	"context"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
)

var (
	removeViewsScript = redisconn.NewScript[removeViewsArgs, struct{ Removed int }](lua, "lua/remove_views.lua")
	clearScript       = redisconn.NewScript[clearArgs, struct{ Removed int }](lua, "lua/clear.lua")
)

type removeViewsArgs struct {
	History historyArg     `json:"history"`
	Views   []unwantedView `json:"views"`
	ForGood bool           `json:"forGood"`
}

type unwantedView struct {
	ID string `json:"id"`
	// Score, if set, spares a view that no longer has it.
	Score *float64 `json:"score,omitempty"`
}

type clearArgs struct {
	History historyArg `json:"history"`
	Since   *int64     `json:"since,omitempty"`
	Before  *int64     `json:"before,omitempty"`
	ForGood bool       `json:"forGood"`
}

// RemoveViews removes the views of these items, and returns how many there
// were. If that is for good, earlier ones that arrive later are ignored too.
func (s *Store) RemoveViews(ctx context.Context, h history.History, itemIDs []string, forGood bool) (int, error) {
	if err := cmp.Or(valid.IDs("itemIds", itemIDs), valid.ID("userId", h.UserID), history.CheckForGood(h.UserID, forGood)); err != nil {
		return 0, err
	}
	views := make([]unwantedView, len(itemIDs))
	for i, id := range itemIDs {
		views[i].ID = id
	}
	return s.removeViews(ctx, h, views, forGood)
}

func (s *Store) removeViews(ctx context.Context, h history.History, views []unwantedView, forGood bool) (int, error) {
	arg, err := s.writtenArg(ctx, h, true)
	if err != nil {
		return 0, err
	}
	reply, err := removeViewsScript.Run(ctx, s.conn, removeViewsArgs{History: arg, Views: views, ForGood: forGood})
	return reply.Removed, err
}

// Clear removes the views in a span, and returns how many there were. If that is
// for good, as it always is with neither bound, those that arrive later are ignored too.
func (s *Store) Clear(ctx context.Context, h history.History, span history.Span, forGood bool) (removed int, err error) {
	if err := cmp.Or(span.Validate(), valid.ID("userId", h.UserID), history.CheckForGood(h.UserID, forGood)); err != nil {
		return 0, err
	}
	run := func() error {
		arg, err := s.writtenArg(ctx, h, true)
		if err != nil {
			return err
		}
		reply, err := clearScript.Run(ctx, s.conn, clearArgs{History: arg, Since: redisconn.Millis(span.Since), Before: redisconn.Millis(span.Until), ForGood: forGood})
		removed = reply.Removed
		return err
	}
	if span == (history.Span{}) {
		err = s.storing(ctx, h.UserID, run)
	} else {
		err = run()
	}
	return removed, err
}
