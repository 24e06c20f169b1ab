package graph

import (
	"context"
	"time"

	generated "github.com/topmost/topmost/internal/graph"
	"github.com/topmost/topmost/internal/leaderboard"
)

// SubmitScoreInput is the schema's, without tiebreakers and segments: with those lists it could not be compared.
type SubmitScoreInput struct {
	LeaderboardID  string                `json:"leaderboardId"`
	UserID         *string               `json:"userId,omitempty"`
	Score          float64               `json:"score"`
	Operator       *leaderboard.Operator `json:"operator,omitempty"`
	At             *time.Time            `json:"at,omitempty"`
	Metadata       *string               `json:"metadata,omitempty"`
	IdempotencyKey *string               `json:"idempotencyKey,omitempty"`
}

// UnmarshalSubmitScoreInput reads an input that has no tiebreakers or segments.
func UnmarshalSubmitScoreInput(ctx context.Context, raw any) (SubmitScoreInput, error) {
	in, err := generated.UnmarshalSubmitScoreInput(ctx, raw)
	if err != nil {
		return SubmitScoreInput{}, err
	}
	return plainScore(in)
}

func plainScore(in generated.SubmitScoreInput) (SubmitScoreInput, error) {
	if len(in.Tiebreakers) > 0 || in.Segments != nil {
		return SubmitScoreInput{}, errNoResolver
	}
	return SubmitScoreInput{
		LeaderboardID: in.LeaderboardID, UserID: in.UserID, Score: in.Score, Operator: in.Operator,
		At: in.At, Metadata: in.Metadata, IdempotencyKey: in.IdempotencyKey,
	}, nil
}

func (m mutation) SubmitScore(ctx context.Context, in generated.SubmitScoreInput) (*SubmitScorePayload, error) {
	plain, err := plainScore(in)
	if err != nil {
		return nil, err
	}
	return m.MutationResolver.SubmitScore(ctx, plain)
}

func (m mutation) SubmitScores(ctx context.Context, inputs []generated.SubmitScoreInput) (_ []*SubmitScorePayload, err error) {
	plain := make([]SubmitScoreInput, len(inputs))
	for i, in := range inputs {
		plain[i], err = plainScore(in)
		if err != nil {
			return nil, err
		}
	}
	return m.MutationResolver.SubmitScores(ctx, plain)
}
