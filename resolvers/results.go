package resolvers

import (
	"context"
	"errors"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

func (r standings) Result(ctx context.Context, st *leaderboard.Standings, _ *string) (*model.Entry, error) {
	return nil, errors.ErrUnsupported
}

func (r standings) FinalCount(ctx context.Context, st *leaderboard.Standings) (*int, error) {
	return nil, errors.ErrUnsupported
}
