package resolvers

import (
	"context"

	"github.com/topmost/topmost/graph"
	"github.com/topmost/topmost/internal/audit"
	"github.com/topmost/topmost/internal/auth"
	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/tree"
)

func (r mutation) RemoveEntry(ctx context.Context, in graph.RemoveEntryInput) (*graph.RemoveEntryPayload, error) {
	if err := valid.Label("reason", in.Reason); err != nil {
		return nil, err
	}
	var only *leaderboard.Pick
	switch {
	case in.Period != nil:
		only = &leaderboard.Pick{Period: in.Period, At: in.At}
	case in.At != nil:
		return nil, fault.BadInput("at", "goes only with period")
	}
	removed, board, err := r.Store.Boards.RemoveEntry(ctx, in.LeaderboardID, in.UserID, only)
	audit.Record(ctx, err, "leaderboardId", in.LeaderboardID, "userId", in.UserID, "period", in.Period, "at", in.At,
		"removedCount", removed, "reason", in.Reason)
	return &graph.RemoveEntryPayload{RemovedCount: removed, Leaderboard: board}, err
}

func newRuling(ctx context.Context, leaderboardID, userID string, imposed bool, reason *string) leaderboard.Ruling {
	if orZero(reason) == "" { // as a form sends a field that was left blank
		reason = nil
	}
	sanction := leaderboard.Sanction{Reason: reason, By: &auth.From(ctx).KeyName}
	return leaderboard.Ruling{LeaderboardID: leaderboardID, UserID: userID, Imposed: imposed, Sanction: sanction}
}

func (r mutation) SetBanned(ctx context.Context, in graph.SetBannedInput) (*graph.SetBannedPayload, error) {
	ruling := newRuling(ctx, in.LeaderboardID, in.UserID, in.Banned, in.Reason)
	board, err := r.Store.Boards.SetBanned(ctx, ruling)
	audit.Record(ctx, err, "leaderboardId", in.LeaderboardID, "userId", in.UserID, "banned", in.Banned, "reason", ruling.Sanction.Reason)
	return &graph.SetBannedPayload{Banned: in.Banned, Leaderboard: board}, err
}

func (r mutation) SetHidden(ctx context.Context, in graph.SetHiddenInput) (*graph.SetHiddenPayload, error) {
	ruling := newRuling(ctx, in.LeaderboardID, in.UserID, in.Hidden, in.Reason)
	board, err := r.Store.Boards.SetHidden(ctx, ruling)
	audit.Record(ctx, err, "leaderboardId", in.LeaderboardID, "userId", in.UserID, "hidden", in.Hidden, "reason", ruling.Sanction.Reason)
	return &graph.SetHiddenPayload{Hidden: in.Hidden, Leaderboard: board}, err
}

func (r mutation) CorrectEntry(ctx context.Context, in graph.CorrectEntryInput) (*graph.CorrectEntryPayload, error) {
	if err := valid.Label("reason", in.Reason); err != nil {
		return nil, err
	}
	done, err := r.Store.Boards.Correct(ctx, &leaderboard.Correction{
		LeaderboardID: in.LeaderboardID, UserID: in.UserID, Pick: leaderboard.Pick{Period: in.Period, At: in.At},
		Score: in.Score, Tiebreakers: in.Tiebreakers, Details: leaderboard.Details{Segments: in.Segments}, ReachedAt: in.ReachedAt,
	})
	audit.Record(ctx, err, "leaderboardId", in.LeaderboardID, "userId", in.UserID, "stretch", done.Stretch,
		"score", in.Score, "previousScore", done.PreviousScore, "tiebreakers", in.Tiebreakers, "segments", in.Segments,
		"reachedAt", in.ReachedAt, "reason", in.Reason)
	payload := &graph.CorrectEntryPayload{PreviousScore: done.PreviousScore, Leaderboard: done.Board}
	if err == nil && done.Entry != nil {
		payload.Entry = new(newEntry(done.Entry, ""))
		if showsProfiles(tree.Current(ctx).Named("entry")...) {
			r.joinProfiles(ctx, true, &payload.Entry.User)
		}
	}
	return payload, err
}
