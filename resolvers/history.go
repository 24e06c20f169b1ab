package resolvers

import (
	"cmp"
	"context"
	"time"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/tree"
)

// ownHistory returns a history that the caller may read and remove from.
func (c *Config) ownHistory(ctx context.Context, userID *string, listID string) (*history.History, error) {
	id, err := c.owner(ctx, userID)
	if err != nil {
		return nil, err
	}
	if auth.From(ctx).IsGuest() { // a key may look into any list, where it can have stored nothing for a guest
		if err := c.Store.Histories.GuestRules().CheckList(id, listID); err != nil {
			return nil, err
		}
	}
	list, err := c.Store.Histories.List(ctx, listID)
	return &history.History{UserID: id, List: list}, err
}

// owner returns the user whose histories a call is about, unless the caller is a guest who has been claimed.
func (c *Config) owner(ctx context.Context, userID *string) (string, error) {
	caller := auth.From(ctx)
	id, err := caller.ActAs(auth.Histories, userID)
	if err == nil && caller.IsGuest() {
		err = c.Store.Histories.CheckGuest(ctx, id)
	}
	return id, err
}

func (r query) History(ctx context.Context, userID, listID *string) (*history.History, error) {
	return r.ownHistory(ctx, userID, *listID)
}

func (r query) HistoryLists(ctx context.Context) ([]history.List, error) {
	return r.Store.Histories.Lists(ctx)
}

func (r histories) TotalCount(ctx context.Context, h *history.History) (int, error) {
	return r.Store.Histories.CountViews(ctx, *h)
}

func (r histories) Paused(ctx context.Context, h *history.History) (bool, error) {
	return r.Store.Histories.Paused(ctx, h.UserID)
}

func (r histories) Views(
	ctx context.Context, h *history.History, first *int, after *string, offset *int, since, until *time.Time, except []string,
) (*model.ViewConnection, error) {
	if after != nil && offset != nil {
		return nil, fault.BadInput("offset", "cannot go with after")
	}
	list := h.ID()
	place, err := cursor.Decode("after", list, after)
	asked := history.Query{First: *first, Offset: orZero(offset), After: place, Span: history.Span{Since: since, Until: until}, Except: except}
	if err := cmp.Or(err, asked.Validate()); err != nil {
		return nil, err
	}
	var page history.Page
	field := tree.Current(ctx)
	if asked.IsForNewest() && !field.Selects("View", "metadata") {
		page, err = r.Store.Histories.Newest(ctx, *h, asked.First)
	} else {
		page, err = r.Store.Histories.Views(ctx, *h, asked)
	}
	rows, pointers := make([]model.View, len(page.Views)), make([]*model.View, len(page.Views))
	for i := range rows {
		rows[i] = model.View{View: &page.Views[i], ListID: h.List.ID}
		pointers[i] = &rows[i]
	}
	if showsItems(field) {
		r.joinItems(ctx, pointers...)
	}
	return &model.ViewConnection{
		Nodes: rows, HasPrevious: page.HasPrevious, HasNext: page.HasNext,
		CursorOf: func(view model.View) string { return cursor.Encode(list, view.Place) },
	}, err
}

func (r histories) ViewsOf(ctx context.Context, h *history.History, itemIDs []string) ([]*model.View, error) {
	views, err := r.Store.Histories.ViewsOf(ctx, *h, itemIDs)
	rows := make([]*model.View, len(views))
	for i, view := range views {
		rows[i] = newView(view, h.List.ID)
	}
	if showsItems(tree.Current(ctx)) {
		r.joinItems(ctx, rows...)
	}
	return rows, err
}

// listFinder returns a function that finds lists by id, for the inputs of one batch.
// However many inputs name a list that does not exist, it asks the store once.
func (c *Config) listFinder(ctx context.Context) func(id string) (history.List, error) {
	missing := map[string]error{}
	var outage error
	return func(id string) (history.List, error) {
		if err := cmp.Or(outage, missing[id]); err != nil {
			return history.List{}, err
		}
		list, err := c.Store.Histories.List(ctx, id)
		if leaderboard.StoreIsDown(err) {
			outage = err
		} else if err != nil {
			missing[id] = err
		}
		return list, err
	}
}
