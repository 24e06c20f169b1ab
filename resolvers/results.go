package resolvers

import (
	"context"

	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

func (r standings) Results(ctx context.Context, st *leaderboard.Standings, _, _ *int) ([]model.Entry, error) {
	found, err := firstOf(r.answers(ctx, st))
	if found == nil || found.final == nil {
		return nil, err
	}
	return rowsOf(auth.From(ctx).UserID, *found), nil
}

func (r standings) Result(ctx context.Context, st *leaderboard.Standings, _ *string) (*model.Entry, error) {
	return firstOf(r.rows(ctx, st))
}

func (r standings) FinalCount(ctx context.Context, st *leaderboard.Standings) (*int, error) {
	found, err := firstOf(r.answers(ctx, st))
	if found == nil || found.final == nil {
		return nil, err
	}
	return &found.final.Total, nil
}
