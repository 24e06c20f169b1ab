package resolvers

import (
	"context"

	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

func newEntry(entry *leaderboard.Entry, viewerID string) model.Entry {
	return model.Entry{Entry: entry, IsViewer: entry.UserID == viewerID, User: model.User{ID: entry.UserID}}
}

// joinProfiles loads these users' profiles at once, if the selection on User wants them.
// With readThrough, the application's endpoint may be asked about them.
func (c *Config) joinProfiles(ctx context.Context, asked selection, readThrough bool, users ...*model.User) {
	if len(users) == 0 || !asked.wantsProfile() {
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

// joinItems loads these views' items at once, if the selection on View wants them. It skips nil views.
func (c *Config) joinItems(ctx context.Context, asked selection, views ...*model.View) {
	if !asked.has("item") {
		return
	}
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
