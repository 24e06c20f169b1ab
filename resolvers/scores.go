package resolvers

import (
	"cmp"
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
)

func (r mutation) SubmitScore(ctx context.Context, in graph.SubmitScoreInput) (*model.SubmitScorePayload, error) {
	return r.scoring(ctx).one(ctx, in)
}

func (r mutation) SubmitScores(ctx context.Context, inputs []graph.SubmitScoreInput) ([]*model.SubmitScorePayload, error) {
	return r.scoring(ctx).many(ctx, inputs)
}

type scoring = write[graph.SubmitScoreInput, *leaderboard.Submission, *leaderboard.Outcome, model.SubmitScorePayload]

func (r mutation) scoring(ctx context.Context) scoring {
	asked := selected(ctx)
	skipPrevious := !asked.has("previousRank") && !asked.has("previousScore")
	overtaken, askedErr := overtakenWanted(ctx, asked)
	prepare := func(in graph.SubmitScoreInput) (*leaderboard.Submission, error) {
		sub, err := submission(auth.From(ctx), in)
		if err := cmp.Or(err, askedErr); err != nil {
			return nil, err
		}
		sub.SkipPrevious, sub.Overtaken = skipPrevious, overtaken
		return sub, nil
	}
	return scoring{prepare: prepare, store: r.Store.Boards.SubmitEach, answer: r.scorePayloads}
}

// overtakenWanted returns the length of the longest `overtaken` that is selected. A wrong one must
// refuse the score: its error would make the whole payload null, as if the score had not applied.
func overtakenWanted(ctx context.Context, asked selection) (most int, _ error) {
	for _, field := range asked.fields {
		if field.Name != "overtaken" {
			continue
		}
		child, err := graphql.GetFieldContext(ctx).Child(lookAhead(ctx).ctx, field)
		if err != nil {
			return 0, fault.BadInput("first", "must be a whole number from 0 to %d", valid.MaxCount)
		}
		first := arguments(child.Args).number("first")
		if err := valid.Count("first", or(first, 0)); err != nil {
			return 0, err
		}
		most = max(most, model.OvertakenCount(first))
	}
	return most, nil
}

func submission(caller *auth.Caller, in graph.SubmitScoreInput) (*leaderboard.Submission, error) {
	userID, err := caller.ActAs(auth.Scores, in.UserID)
	switch {
	case err != nil:
		return nil, err
	case in.At != nil && !caller.May(auth.Scores):
		return nil, caller.Deny("at", "needs "+auth.Needs(auth.Scores))
	case in.Segments != nil && !caller.May(auth.Scores):
		return nil, caller.Deny("segments", "needs "+auth.Needs(auth.Scores))
	case in.Operator != nil && !caller.May(auth.Management):
		return nil, caller.Deny("operator", "needs the API key")
	}
	return &leaderboard.Submission{
		LeaderboardID: in.LeaderboardID, UserID: userID, Score: in.Score, Tiebreakers: in.Tiebreakers, Operator: in.Operator,
		At: in.At, Details: leaderboard.Details{Metadata: in.Metadata, Segments: in.Segments}, IdempotencyKey: in.IdempotencyKey,
		ByUser: !caller.May(auth.Scores),
	}, nil
}

func (r mutation) scorePayloads(ctx context.Context, jobs []*leaderboard.ScoreJob) []*model.SubmitScorePayload {
	payloads := make([]*model.SubmitScorePayload, len(jobs))
	asked, viewerID := selected(ctx), auth.From(ctx).UserID
	showsOwn, showsPassed := asked.under("entry").under("user").wantsProfile(), asked.under("overtaken").under("user").wantsProfile()
	var users []*model.User
	for i, job := range jobs {
		payload := newScorePayload(job.Out, viewerID)
		if showsOwn && payload.Entry != nil {
			users = append(users, &payload.Entry.User)
		}
		if showsPassed && payload.Passed != nil {
			for n := range *payload.Passed {
				users = append(users, &(*payload.Passed)[n].User)
			}
		}
		payloads[i] = payload
	}
	// These users have entries, so the application's endpoint may be asked about them.
	r.joinProfiles(ctx, asked.under("entry").and(asked.under("overtaken")).under("user"), true, users...)
	return payloads
}

func newScorePayload(outcome *leaderboard.Outcome, viewerID string) *model.SubmitScorePayload {
	payload := &model.SubmitScorePayload{
		PreviousRank: outcome.PreviousRank, PreviousScore: outcome.PreviousScore,
		Changed: outcome.Changed, Replayed: outcome.Replayed, Leaderboard: outcome.Board,
	}
	if len(outcome.Overtaken) > 0 {
		payload.Passed = new(appendRows(nil, outcome.Overtaken, join{}, viewerID))
	}
	if outcome.Entry != nil {
		payload.Entry = new(newEntry(outcome.Entry, viewerID))
	}
	return payload
}
