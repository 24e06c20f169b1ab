package resolvers

import (
	"context"
	"slices"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/tree"
)

func newEntry(entry *leaderboard.Entry, viewerID string) model.Entry {
	return model.Entry{Entry: entry, IsViewer: entry.UserID == viewerID, User: model.User{ID: entry.UserID}}
}

// showsProfiles reports whether any user or team below these fields is asked for more than an id.
func showsProfiles(fields ...*tree.Field) bool {
	isOfProfile := func(f *tree.Field) bool {
		return (f.Object() == "User" || f.Object() == "Team") && f.Name != "id" && f.Name != "__typename"
	}
	return slices.ContainsFunc(fields, func(field *tree.Field) bool { return slices.ContainsFunc(field.Below, isOfProfile) })
}

// showsItems reports whether any view below these fields is asked for its item.
func showsItems(fields ...*tree.Field) bool {
	return slices.ContainsFunc(fields, func(field *tree.Field) bool { return field.Selects("View", "item") })
}

func appendUserIDs(ids []string, entries []leaderboard.Entry) []string {
	ids = slices.Grow(ids, len(entries)+1) // with room for a viewer's row
	for i := range entries {
		ids = append(ids, entries[i].UserID)
	}
	return ids
}

// joinProfiles loads these users' profiles at once.
// With readThrough, the application's endpoint may be asked about them.
func (c *Config) joinProfiles(ctx context.Context, readThrough bool, users ...*model.User) {
	if len(users) == 0 {
		return
	}
	ids := make([]string, len(users))
	for i, user := range users {
		ids[i] = user.ID
	}
	profiles := c.Profiles.Users(ctx, ids, readThrough)
	for i, user := range users {
		user.Profile = &profiles[i]
	}
}

// newView keeps a nil view nil.
func newView(view *history.View, listID string) *model.View {
	if view == nil {
		return nil
	}
	return &model.View{View: view, ListID: listID}
}

// joinItems loads these views' items at once. It skips nil views.
func (c *Config) joinItems(ctx context.Context, views ...*model.View) {
	var present []*model.View
	var items []card.ItemID
	for _, view := range views {
		if view != nil {
			present, items = append(present, view), append(items, card.ItemID{ListID: view.ListID, ID: view.ItemID})
		}
	}
	details := c.Profiles.ItemsOf(ctx, items)
	for i, view := range present {
		view.Details = &details[i]
	}
}
