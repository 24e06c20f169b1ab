package resolvers

import (
	"cmp"
	"context"
	"slices"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/model"
	"github.com/topmost/topmost/internal/tree"
)

func (r mutation) SubmitScore(ctx context.Context, in graph.SubmitScoreInput) (*model.SubmitScorePayload, error) {
	return r.scoring(ctx).one(ctx, in)
}

func (r mutation) SubmitScores(ctx context.Context, inputs []graph.SubmitScoreInput) ([]*model.SubmitScorePayload, error) {
	return r.scoring(ctx).many(ctx, inputs)
}

type scoring = write[graph.SubmitScoreInput, *leaderboard.Submission, *leaderboard.Outcome, model.SubmitScorePayload]

func (r mutation) scoring(ctx context.Context) scoring {
	field := tree.Current(ctx)
	skipPrevious := !field.Selects("SubmitScorePayload", "previousRank") && !field.Selects("SubmitScorePayload", "previousScore")
	overtaken, overtakenErr := longestOvertaken(field)
	rows := slices.Concat(field.Named("entry"), field.Named("overtaken"))
	withTiers := showsTiers(rows...)
	withYesterday := slices.ContainsFunc(rows, func(row *tree.Field) bool { return row.Selects("Entry", "rankYesterday") })
	prepare := func(in graph.SubmitScoreInput) (*leaderboard.Submission, error) {
		sub, err := submission(auth.From(ctx), in)
		if err := cmp.Or(err, overtakenErr); err != nil {
			return nil, err
		}
		sub.SkipPrevious, sub.Overtaken, sub.Tiers, sub.Yesterday = skipPrevious, overtaken, withTiers, withYesterday
		return sub, nil
	}
	return scoring{prepare: prepare, store: r.Store.Boards.SubmitEach, answer: r.scorePayloads}
}

// longestOvertaken returns the length of the longest `overtaken` that is selected. A wrong one must
// refuse the score: its error would make the whole payload null, as if the score had not applied.
func longestOvertaken(mutation *tree.Field) (longest int, _ error) {
	for _, field := range mutation.Named("overtaken") {
		if field.Err != nil {
			return 0, fault.BadInput("first", "must be a whole number from 0 to %d", valid.MaxCount)
		}
		first := tree.Arg[int](field, "first")
		if err := valid.Count("first", first); err != nil {
			return 0, err
		}
		longest = max(longest, first)
	}
	return min(longest, leaderboard.MaxOvertaken), nil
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
		ByUser: !caller.May(auth.Scores), Listed: caller.Lists(in.LeaderboardID),
	}, nil
}

func (r mutation) scorePayloads(ctx context.Context, jobs []*leaderboard.ScoreJob) []*model.SubmitScorePayload {
	payloads := make([]*model.SubmitScorePayload, len(jobs))
	field, viewerID := tree.Current(ctx), auth.From(ctx).UserID
	showsOwn, showsPassed := showsProfiles(field.Named("entry")...), showsProfiles(field.Named("overtaken")...)
	var users []*model.User
	for i, job := range jobs {
		payload := newScorePayload(job.Out, viewerID)
		if showsOwn && payload.Entry != nil {
			users = append(users, &payload.Entry.User)
		}
		if showsPassed {
			for n := range payload.Passed {
				users = append(users, &payload.Passed[n].User)
			}
		}
		payloads[i] = payload
	}
	// These users have entries, so the application's endpoint may be asked about them.
	r.joinProfiles(ctx, true, users...)
	return payloads
}

func newScorePayload(outcome *leaderboard.Outcome, viewerID string) *model.SubmitScorePayload {
	payload := &model.SubmitScorePayload{
		PreviousRank: outcome.PreviousRank, PreviousScore: outcome.PreviousScore,
		Changed: outcome.Changed, Replayed: outcome.Replayed, Leaderboard: outcome.Board,
	}
	for i := range outcome.Overtaken {
		payload.Passed = append(payload.Passed, newEntry(&outcome.Overtaken[i], viewerID))
	}
	if outcome.Entry != nil {
		payload.Entry = new(newEntry(outcome.Entry, viewerID))
	}
	return payload
}
