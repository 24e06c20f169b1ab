package resolvers

import (
	"cmp"
	"context"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fresh"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/valid"
)

func (r standings) TotalCount(ctx context.Context, st *leaderboard.Standings) (int, error) {
	page, err := r.Store.Entries(ctx, st, leaderboard.PageRequest{})
	return page.Total, err
}

func (r standings) Top(ctx context.Context, st *leaderboard.Standings, first *int, viewerID *string) ([]model.Entry, error) {
	size := or(first, 50)
	viewer, err := auth.From(ctx).LookAs("viewerId", viewerID)
	if err := cmp.Or(err, valid.Count("first", size)); err != nil {
		return nil, err
	}
	entries, err := r.Store.Top(ctx, st, size, viewer)
	return r.entryRows(ctx, selected(ctx), entries, viewer), err
}

func (r standings) Entry(ctx context.Context, st *leaderboard.Standings, userID *string) (*model.Entry, error) {
	id, err := auth.From(ctx).LookAs("userId", userID)
	if err != nil || id == "" {
		return nil, err
	}
	rows, err := r.Among(ctx, st, []string{id})
	if len(rows) == 0 {
		return nil, err
	}
	return &rows[0], err
}

func (r standings) Around(ctx context.Context, st *leaderboard.Standings, userID *string, above, below *int) ([]model.Entry, error) {
	caller, up, down := auth.From(ctx), or(above, 5), or(below, 5)
	id, err := caller.LookAs("userId", userID)
	if err := cmp.Or(err, valid.Count("above", up), valid.Count("below", down), valid.Count("above + below", up+down)); err != nil {
		return nil, err
	}
	entries, err := r.Store.Around(ctx, st, id, up, down)
	// Each user has other neighbours, so caching their profiles costs more than it saves.
	return r.entryRows(fresh.Uncached(ctx), selected(ctx), entries, caller.UserID), err
}

func (r standings) Among(ctx context.Context, st *leaderboard.Standings, userIDs []string) ([]model.Entry, error) {
	if err := valid.IDs("userIds", userIDs); err != nil {
		return nil, err
	}
	entries, err := r.Store.Among(ctx, st, userIDs)
	return r.entryRows(ctx, selected(ctx), entries, auth.From(ctx).UserID), err
}

func (r standings) Entries(
	ctx context.Context, st *leaderboard.Standings, first *int, after *string, last *int, before *string, offset *int,
) (*model.EntryConnection, error) {
	switch {
	case first != nil && last != nil:
		return nil, fault.BadInput("last", "cannot go with first")
	case offset != nil && (last != nil || after != nil || before != nil):
		return nil, fault.BadInput("offset", "goes only with first")
	}
	list := cursor.Name(st.Board.Generation, st.Name) // a leaderboard made anew may sort the other way
	from, afterErr := cursor.Decode("after", list, after)
	to, beforeErr := cursor.Decode("before", list, before)
	err := cmp.Or(afterErr, beforeErr,
		valid.Count("first", or(first, 0)), valid.Count("last", or(last, 0)), valid.AtLeast("offset", offset, 0))
	if err != nil {
		return nil, err
	}
	page, err := r.Store.Entries(ctx, st, leaderboard.PageRequest{
		After: from, Before: to, Size: or(cmp.Or(first, last), 50), Offset: or(offset, 0),
		// A lone `before` means the page just before it.
		Backward: last != nil || first == nil && after == nil && before != nil,
	})
	return &model.EntryConnection{
		Nodes:       r.entryRows(ctx, selected(ctx).nodes(), page.Entries, auth.From(ctx).UserID),
		HasPrevious: page.HasPrevious, HasNext: page.HasNext,
		CursorOf: func(entry model.Entry) string { return cursor.Encode(list, entry.Place) },
	}, err
}
