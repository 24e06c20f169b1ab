package resolvers

import (
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

// selection is what a query asks of the field being resolved. Lists look at it
// to load all their profiles or items at once, and only if any are wanted.
type selection struct {
	operation *graphql.OperationContext
	fields    []graphql.CollectedField
}

func selected(ctx context.Context) selection {
	return selection{graphql.GetOperationContext(ctx), graphql.CollectFieldsCtx(ctx, nil)}
}

// under returns what is asked of the named fields, under all their aliases.
func (s selection) under(name string) selection {
	inner := selection{operation: s.operation}
	for _, field := range s.fields {
		if field.Name == name {
			inner.fields = append(inner.fields, graphql.CollectFields(s.operation, field.Selections, nil)...)
		}
	}
	return inner
}

// nodes returns what is asked of a connection's rows.
func (s selection) nodes() selection {
	return selection{s.operation, append(s.under("nodes").fields, s.under("edges").under("node").fields...)}
}

// wantsProfile reports whether a selection on User needs more than the id.
func (s selection) wantsProfile() bool {
	return slices.ContainsFunc(s.fields, func(f graphql.CollectedField) bool { return f.Name != "id" && f.Name != "__typename" })
}

// has reports whether a field is selected, under any alias.
func (s selection) has(name string) bool {
	return slices.ContainsFunc(s.fields, func(f graphql.CollectedField) bool { return f.Name == name })
}

func newEntry(entry *leaderboard.Entry, viewerID string) model.Entry {
	return model.Entry{Entry: entry, IsViewer: entry.UserID == viewerID, User: model.User{ID: entry.UserID}}
}

// entryRows turns entries into rows, joined to profiles if row wants them.
func (c *Config) entryRows(ctx context.Context, row selection, entries []leaderboard.Entry, viewerID string) []model.Entry {
	rows, pointers := make([]model.Entry, len(entries)), make([]*model.Entry, len(entries))
	for i := range entries {
		rows[i], pointers[i] = newEntry(&entries[i], viewerID), &rows[i]
	}
	c.joinProfiles(ctx, row, pointers...)
	return rows
}

func (c *Config) joinProfiles(ctx context.Context, row selection, rows ...*model.Entry) {
	if !row.under("user").wantsProfile() {
		return
	}
	ids := make([]string, len(rows))
	for i, entry := range rows {
		ids[i] = entry.UserID
	}
	// These users have entries, so the application's endpoint may be asked about them.
	for i, profile := range c.Profiles.Users(ctx, ids, true) {
		rows[i].User.Profile = profile
	}
}

// newView keeps a nil view nil.
func newView(view *history.View) *model.View {
	if view == nil {
		return nil
	}
	return &model.View{View: view}
}

// joinItems skips nil rows.
func (c *Config) joinItems(ctx context.Context, row selection, listID string, rows ...*model.View) {
	if !row.has("item") {
		return
	}
	rows = slices.DeleteFunc(slices.Clone(rows), func(view *model.View) bool { return view == nil })
	ids := make([]string, len(rows))
	for i, view := range rows {
		ids[i] = view.ItemID
	}
	for i, details := range c.Profiles.Items(ctx, listID, ids) {
		rows[i].Details = details
	}
}
