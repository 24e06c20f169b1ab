package resolvers

import (
	"cmp"
	"context"
	"slices"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/cursor"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

// The fields of Standings take their arguments from the tree, in questions.go.

func (r standings) TotalCount(ctx context.Context, st *leaderboard.Standings) (int, error) {
	found, err := firstOf(r.answers(ctx, st))
	return orZero(found).Total, err
}

func (r standings) Top(ctx context.Context, st *leaderboard.Standings, _ *int, viewerID *string) ([]model.Entry, error) {
	answers, err := r.answers(ctx, st)
	return rowsOf(*cmp.Or(viewerID, &auth.From(ctx).UserID), answers...), err
}

func (r standings) Entry(ctx context.Context, st *leaderboard.Standings, _ *string) (*model.Entry, error) {
	return firstOf(r.rows(ctx, st))
}

func (r standings) Ahead(ctx context.Context, st *leaderboard.Standings, _ *string) (*model.Entry, error) {
	return firstOf(r.rows(ctx, st))
}

func (r standings) Around(ctx context.Context, st *leaderboard.Standings, _ *string, _, _ *int) ([]model.Entry, error) {
	return r.rows(ctx, st)
}

func (r standings) Among(ctx context.Context, st *leaderboard.Standings, _ []string) ([]model.Entry, error) {
	return r.rows(ctx, st)
}

func (r standings) RankOf(ctx context.Context, st *leaderboard.Standings, _ float64, _ []float64) (*int, error) {
	found, err := firstOf(r.answers(ctx, st))
	if err != nil {
		return nil, err
	}
	return &found.Rank, nil
}

func (r standings) Entries(ctx context.Context, st *leaderboard.Standings, _ *int, _ *string, _ *int, _ *string, _ *int) (*model.EntryConnection, error) {
	page, err := firstOf(r.answers(ctx, st))
	if err != nil {
		return nil, err
	}
	name := cursorName(st)
	return &model.EntryConnection{
		Nodes: rowsOf(auth.From(ctx).UserID, *page), HasPrevious: page.HasPrevious, HasNext: page.HasNext,
		CursorOf: func(entry model.Entry) string { return cursor.Encode(name, entry.Place) },
	}, nil
}

// rows returns those of the field being resolved, as the caller sees them.
func (r standings) rows(ctx context.Context, st *leaderboard.Standings) ([]model.Entry, error) {
	answers, err := r.answers(ctx, st)
	return rowsOf(auth.From(ctx).UserID, answers...), err
}

// rowsOf returns the rows of some answers, best first and each once.
func rowsOf(viewerID string, answers ...answer) []model.Entry {
	count := 0
	for _, each := range answers {
		count += len(each.Entries)
	}
	rows := make([]model.Entry, 0, count)
	for _, each := range answers {
		for i := range each.Entries {
			row := newEntry(&each.Entries[i], viewerID)
			if i < len(each.profiles) {
				row.User.Profile = &each.profiles[i]
			}
			rows = append(rows, row)
		}
	}
	slices.SortFunc(rows, func(a, b model.Entry) int { return cmp.Compare(a.Position, b.Position) })
	return slices.CompactFunc(rows, func(a, b model.Entry) bool { return a.Position == b.Position })
}
