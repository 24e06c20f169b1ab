package resolvers

import (
	"cmp"
	"context"
	"slices"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/card"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/history"
	"github.com/topmost/topmost/internal/model"
)

func (r query) HistoryList(ctx context.Context, id *string) (*history.List, error) {
	if err := valid.ID("id", *id); err != nil {
		return nil, err
	}
	list, err := r.Store.Histories.List(ctx, *id)
	if fault.CodeOf(err) == fault.NotFound {
		return nil, nil
	}
	return &list, err
}

// mayReadCounts goes by whether guests can see the list's items anyway. A server with no guests has no list for them.
func (r historyLists) mayReadCounts(ctx context.Context, list *history.List) error {
	caller := auth.From(ctx)
	if caller.IsUser() || caller.HasKey() || r.Guests != nil && slices.Contains(r.Store.Histories.GuestRules().Lists, list.ID) {
		return nil
	}
	return caller.Deny("", "needs a user token or a key, as the list is not for guests")
}

func (r historyLists) Popular(ctx context.Context, list *history.List, first *int) ([]model.PopularItem, error) {
	if err := cmp.Or(r.mayReadCounts(ctx, list), valid.Count("first", *first)); err != nil || list.PopularDays == nil {
		return nil, err
	}
	ranked, err := r.Store.Histories.Popular(ctx, *list)
	if err != nil {
		return nil, err
	}
	// Most often the best have details, and those of the rest are not read.
	best := upTo(min(*first, history.MostPopular), ranked)
	rows, err := r.withDetails(ctx, list, best)
	if len(rows) < len(best) {
		more, moreErr := r.withDetails(ctx, list, ranked[len(best):])
		rows, err = upTo(len(best), append(rows, more...)), cmp.Or(err, moreErr)
	}
	if err != nil { // an item that the catalogue could not be asked about costs only its own row
		graphql.AddError(ctx, err)
	}
	return rows, nil
}

// withDetails returns the rows of the items that have details, and an error if some could not be read.
func (r historyLists) withDetails(ctx context.Context, list *history.List, ranked []history.Popularity) (_ []model.PopularItem, err error) {
	items := make([]card.ItemID, len(ranked))
	for i, item := range ranked {
		items[i] = card.ItemID{ListID: list.ID, ID: item.ItemID}
	}
	rows := make([]model.PopularItem, 0, len(ranked))
	for i, details := range r.Profiles.ItemsOf(ctx, items) {
		if err = cmp.Or(err, details.Err); details.Card != nil {
			rows = append(rows, model.PopularItem{ItemID: ranked[i].ItemID, Viewers: ranked[i].Viewers, Item: model.Item(*details.Card)})
		}
	}
	return rows, err
}

func (r historyLists) ViewersOf(ctx context.Context, list *history.List, itemIDs []string) ([]int, error) {
	if err := r.mayReadCounts(ctx, list); err != nil || list.PopularDays == nil {
		return nil, err
	}
	return r.Store.Histories.ViewersOf(ctx, *list, itemIDs)
}
