package resolvers

import (
	"context"
	"errors"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/leaderboard"
)

func (r mutation) SetSegments(ctx context.Context, in graph.SetSegmentsInput) (*graph.SetSegmentsPayload, error) {
	return nil, errors.ErrUnsupported
}

func (r leaderboards) Segments(ctx context.Context, board *leaderboard.Board, userID *string) ([]string, error) {
	return nil, errors.ErrUnsupported
}
