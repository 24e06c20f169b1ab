package resolvers

import (
	"context"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

func (r mutation) SubmitScore(ctx context.Context, in graph.SubmitScoreInput) (*graph.SubmitScorePayload, error) {
	return r.scoring(ctx).one(ctx, in)
}

func (r mutation) SubmitScores(ctx context.Context, inputs []graph.SubmitScoreInput) ([]*graph.SubmitScorePayload, error) {
	return r.scoring(ctx).many(ctx, inputs)
}

type scoring = write[graph.SubmitScoreInput, *leaderboard.Submission, *leaderboard.Outcome, graph.SubmitScorePayload]

func (r mutation) scoring(ctx context.Context) scoring {
	asked := selected(ctx)
	skipPrevious := !asked.has("previousRank") && !asked.has("previousScore")
	prepare := func(in graph.SubmitScoreInput) (*leaderboard.Submission, error) {
		return submission(auth.From(ctx), in, skipPrevious)
	}
	return scoring{prepare: prepare, store: r.Store.SubmitEach, answer: r.scorePayloads}
}

func submission(caller *auth.Caller, in graph.SubmitScoreInput, skipPrevious bool) (*leaderboard.Submission, error) {
	userID, err := caller.ActAs(auth.Scores, in.UserID)
	switch {
	case err != nil:
		return nil, err
	case in.At != nil && !caller.May(auth.Scores):
		return nil, caller.Deny("at", "needs the API key")
	case in.Operator != nil && !caller.May(auth.Management):
		return nil, caller.Deny("operator", "needs the API key")
	}
	return &leaderboard.Submission{
		LeaderboardID: in.LeaderboardID, UserID: userID, Score: in.Score, Operator: in.Operator,
		At: in.At, Details: leaderboard.Details{Metadata: in.Metadata}, IdempotencyKey: in.IdempotencyKey,
		ByUser: !caller.May(auth.Scores), SkipPrevious: skipPrevious,
	}, nil
}

func (r mutation) scorePayloads(ctx context.Context, jobs []*leaderboard.ScoreJob) []*graph.SubmitScorePayload {
	payloads := make([]*graph.SubmitScorePayload, len(jobs))
	var users []*model.User
	for i, job := range jobs {
		outcome := job.Out
		payloads[i] = &graph.SubmitScorePayload{
			PreviousRank: outcome.PreviousRank, PreviousScore: outcome.PreviousScore,
			Changed: outcome.Changed, Replayed: outcome.Replayed, Leaderboard: outcome.Board,
		}
		if outcome.Entry != nil {
			payloads[i].Entry = new(newEntry(outcome.Entry, auth.From(ctx).UserID))
			users = append(users, &payloads[i].Entry.User)
		}
	}
	// These users have entries, so the application's endpoint may be asked about them.
	r.joinProfiles(ctx, selected(ctx).under("entry").under("user"), true, users...)
	return payloads
}
