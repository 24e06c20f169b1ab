package resolvers

import (
	"context"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

func (r mutation) SubmitScore(ctx context.Context, in graph.SubmitScoreInput) (*graph.SubmitScorePayload, error) {
	payload, err := r.submit(ctx, in)
	r.joinSubmitted(ctx, payload)
	return payload, err
}

func (r mutation) SubmitScores(ctx context.Context, inputs []graph.SubmitScoreInput) ([]*graph.SubmitScorePayload, error) {
	payloads, err := batch(ctx, inputs, r.submit)
	r.joinSubmitted(ctx, payloads...)
	return payloads, err
}

func (r mutation) submit(ctx context.Context, in graph.SubmitScoreInput) (*graph.SubmitScorePayload, error) {
	caller := auth.From(ctx)
	userID, err := caller.ActAs(auth.Scores, in.UserID)
	switch {
	case err != nil:
		return nil, err
	case !caller.May(auth.Scores) && in.At != nil:
		return nil, caller.Deny("at", "needs the API key")
	case !caller.May(auth.Management) && in.Operator != nil:
		return nil, caller.Deny("operator", "needs the API key")
	}
	outcome, err := r.Store.Submit(ctx, &leaderboard.Submission{
		LeaderboardID: in.LeaderboardID, UserID: userID, Score: in.Score, Operator: in.Operator,
		At: in.At, Metadata: in.Metadata, IdempotencyKey: in.IdempotencyKey, ByUser: !caller.May(auth.Scores),
	})
	if err != nil {
		return nil, err
	}
	payload := &graph.SubmitScorePayload{
		PreviousRank: outcome.PreviousRank, PreviousScore: outcome.PreviousScore,
		Changed: outcome.Changed, Replayed: outcome.Replayed, Leaderboard: outcome.Board,
	}
	if outcome.Entry != nil {
		payload.Entry = new(newEntry(outcome.Entry, caller.UserID))
	}
	return payload, nil
}

func (r mutation) joinSubmitted(ctx context.Context, payloads ...*graph.SubmitScorePayload) {
	var rows []*model.Entry
	for _, payload := range payloads {
		if payload != nil && payload.Entry != nil {
			rows = append(rows, payload.Entry)
		}
	}
	r.joinProfiles(ctx, selected(ctx).under("entry"), rows...)
}
