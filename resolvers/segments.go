package resolvers

import (
	"context"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/leaderboard"
)

func (r mutation) SetSegments(ctx context.Context, in graph.SetSegmentsInput) (*graph.SetSegmentsPayload, error) {
	segments, board, err := r.Store.Boards.SetSegments(ctx, in.LeaderboardID, in.UserID, in.Segments)
	return &graph.SetSegmentsPayload{Segments: segments, Leaderboard: board}, err
}

func (r leaderboards) Segments(ctx context.Context, board *leaderboard.Board, userID *string) ([]string, error) {
	caller := auth.From(ctx)
	whose, err := caller.LookAs("userId", userID)
	switch {
	case err != nil || whose == "":
		return nil, err
	case whose != caller.UserID && !caller.May(auth.Scores):
		return nil, caller.Deny("userId", "needs that user's token, or "+auth.Needs(auth.Scores))
	}
	return r.Store.Boards.SegmentsOf(ctx, board, whose)
}
