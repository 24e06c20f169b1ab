package resolvers

import (
	"context"
	"errors"

	"github.com/topmost/topmost/graph"
)

func (r mutation) UpdateTeams(ctx context.Context, inputs []graph.UpdateTeamInput) ([]*graph.UpdateTeamPayload, error) {
	return nil, errors.ErrUnsupported
}
