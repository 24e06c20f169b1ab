package resolvers

import (
	"context"
	"errors"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

func (r standings) Teams(ctx context.Context, st *leaderboard.Standings, _, _ *int) ([]model.TeamEntry, error) {
	return nil, errors.ErrUnsupported
}

func (r standings) Team(ctx context.Context, st *leaderboard.Standings, _ *string) (*model.TeamEntry, error) {
	return nil, errors.ErrUnsupported
}

func (r standings) TeamCount(ctx context.Context, st *leaderboard.Standings) (*int, error) {
	return nil, errors.ErrUnsupported
}
