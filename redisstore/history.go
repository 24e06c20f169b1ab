package redisstore

import (
	"cmp"
	"context"
	"time"

	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/redisconn"
	"github.com/topmost/topmost/internal/valid"
)

var (
	recordScript      = script("record", "common", "history")
	viewsScript       = script("views", "common", "seek", "history")
	viewsOfScript     = script("views_of", "common", "history")
	removeViewsScript = script("remove_views", "common", "history")
	clearScript       = script("clear", "common", "history")
	pauseScript       = script("pause")
)

// Record applies visits in order, in one atomic step. It returns the last
// item's view as the history now holds it, or nil.
func (s *Store) Record(ctx context.Context, h history.History, visits ...history.Visit) (*history.View, error) {
	if len(visits) == 0 {
		return nil, nil
	}
	args := make([]any, 0, 3*len(visits))
	for _, visit := range visits {
		if err := visit.Validate(); err != nil {
			return nil, err
		}
		args = append(args, visit.ItemID, millisArg(visit.ViewedAt), redisconn.Optional(visit.Metadata))
	}
	reply, err := s.runOnHistory(ctx, recordScript, h, args...)
	return optionalView(visits[len(visits)-1].ItemID, reply), err
}

// Views returns a page of views, newest first: those after a place, or after skipping offset.
func (s *Store) Views(ctx context.Context, h history.History, first, offset int, after *cursor.Place) (history.Page, error) {
	afterScore, afterItem := placeArgs(after)
	reply, err := s.runOnHistory(ctx, viewsScript, h, first, offset, afterScore, afterItem)
	total, from, rows, metadata := reply.At(0).Int(), reply.At(1).Int(), reply.At(2), reply.At(3)
	views := newViews(rows, metadata)
	return history.Page{Views: views, Total: total, HasPrevious: from > 0, HasNext: from+len(views) < total}, err
}

// Newest is the first page of Views, for a caller that needs neither metadata
// nor the total. One plain command serves it, which costs less than a script.
func (s *Store) Newest(ctx context.Context, h history.History, first int) (history.Page, error) {
	if h.List.RetentionSeconds != nil { // only a script has the clock
		return s.Views(ctx, h, first, 0, nil)
	}
	if err := valid.ID("userId", h.UserID); err != nil {
		return history.Page{}, err
	}
	// One more row tells whether there is a next page.
	rows, err := s.conn.Do(ctx, "zrevrange", s.keys.Views(h.UserID, h.List.ID), 0, min(first, h.List.Capacity-1), "withscores")
	views := newViews(rows, redisconn.Reply{})
	return history.Page{Views: views[:min(first, len(views))], HasNext: len(views) > first}, err
}

// oldest returns the last page of a history.
func (s *Store) oldest(ctx context.Context, h history.History, size int) (history.Page, error) {
	return s.Views(ctx, h, size, -1, nil)
}

// UntilViewExpires returns how soon retention takes a history's oldest view, or 0 for never.
func (s *Store) UntilViewExpires(ctx context.Context, h history.History) (time.Duration, error) {
	if h.List.RetentionSeconds == nil {
		return 0, nil
	}
	page, err := s.oldest(ctx, h, 1)
	if err != nil || len(page.Views) == 0 {
		return 0, err
	}
	now, err := s.Now(ctx)
	left := time.Duration(*h.List.RetentionSeconds)*time.Second - now.Sub(page.Views[0].ViewedAt)
	return max(left, time.Millisecond), err
}

// ViewsOf returns each item's view, or nil for an item that has none.
func (s *Store) ViewsOf(ctx context.Context, h history.History, itemIDs []string) ([]*history.View, error) {
	if err := valid.IDs("itemIds", itemIDs); err != nil {
		return nil, err
	}
	reply, err := s.runOnHistory(ctx, viewsOfScript, h, textArgs(itemIDs)...)
	views := make([]*history.View, len(itemIDs))
	for i, id := range itemIDs {
		views[i] = optionalView(id, reply.At(i))
	}
	return views, err
}

// RemoveViews removes the views of these items, and returns how many there were.
func (s *Store) RemoveViews(ctx context.Context, h history.History, itemIDs []string) (int, error) {
	if err := valid.IDs("itemIds", itemIDs); err != nil {
		return 0, err
	}
	var args []any
	for _, id := range itemIDs {
		args = append(args, id, "")
	}
	removed, err := s.runOnHistory(ctx, removeViewsScript, h, args...)
	return removed.Int(), err
}

// Clear removes the views from since up to until, and returns how many there
// were. With neither bound, earlier views that arrive later are ignored too.
func (s *Store) Clear(ctx context.Context, h history.History, since, until *time.Time) (int, error) {
	if err := cmp.Or(valid.Instant("since", since), valid.Instant("until", until)); err != nil {
		return 0, err
	}
	if since != nil && until != nil && until.Before(*since) {
		return 0, fault.BadInput("until", "must not be before since")
	}
	removed, err := s.runOnHistory(ctx, clearScript, h, millisArg(since), millisArg(until))
	return removed.Int(), err
}

// Paused reports whether a user's histories are paused.
func (s *Store) Paused(ctx context.Context, userID string) (bool, error) {
	reply, err := s.conn.Do(ctx, "exists", s.keys.Paused(userID))
	return reply.Int() == 1, err
}

// SetPaused stops or resumes recording in all of a user's histories.
func (s *Store) SetPaused(ctx context.Context, userID string, paused bool) error {
	if err := valid.ID("userId", userID); err != nil {
		return err
	}
	_, err := s.conn.Run(ctx, pauseScript, []string{s.keys.Paused(userID)}, paused, s.keys.User(userID))
	return err
}

// runOnHistory runs a script that starts with lib/history.lua.
func (s *Store) runOnHistory(ctx context.Context, script *redisconn.Script, h history.History, args ...any) (redisconn.Reply, error) {
	if err := valid.ID("userId", h.UserID); err != nil {
		return redisconn.Reply{}, err
	}
	shared := []any{h.List.Capacity, retentionArg(h.List.RetentionSeconds), s.keys.User(h.UserID)}
	return s.conn.Run(ctx, script, s.keys.History(h.UserID, h.List.ID), append(shared, args...)...)
}

func optionalView(itemID string, pair redisconn.Reply) *history.View {
	if pair.IsNil() {
		return nil
	}
	return new(newView(itemID, pair.At(0), pair.At(1)))
}

func newViews(rows, metadata redisconn.Reply) []history.View {
	views := make([]history.View, rows.Len()/2)
	for i := range views {
		views[i] = newView(rows.At(2*i).Text(), rows.At(2*i+1), metadata.At(i))
	}
	return views
}

func newView(itemID string, score, metadata redisconn.Reply) history.View {
	place := cursor.Place{Score: score.Float(), Member: itemID}
	return history.View{
		ItemID: itemID, ViewedAt: time.UnixMilli(int64(place.Score) / 1000).UTC(),
		Metadata: metadata.OptionalText(), Place: place,
	}
}
