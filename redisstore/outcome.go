package redisstore

import (
	"errors"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// scoreAnswer describes the user's entry in the score's first stretch.
type scoreAnswer struct {
	// FirstMadeAt is set for a replay: the time of the score that used the key.
	FirstMadeAt *time.Time
	Changed     bool
	// Member is nil if there is no entry to describe.
	Member        *string
	Score         float64
	Details       *storedDetails
	Index, Rank   int
	PreviousRank  *int
	PreviousScore *float64
	// Overtaken is nil if there are none, or none were asked for.
	Overtaken *run
}

func readOutcome(board *leaderboard.Board, plan leaderboard.Plan, answer redisconn.Outcome[scoreAnswer]) (*leaderboard.Outcome, error) {
	if answer.Err != nil {
		return nil, explainRefusal(board, plan, answer.Err)
	}
	placed := answer.Value
	outcome := &leaderboard.Outcome{Board: board, Replayed: placed.FirstMadeAt != nil}
	if placed.Member == nil || plan.Stretches[0].Period != board.Periods[0] {
		return outcome, nil // the first period's standings have expired, or are settled
	}
	entry, err := storedEntry{Member: *placed.Member, Score: placed.Score, Details: placed.Details}.decode(board, inWhole)
	if err != nil {
		return nil, blame(board.ID, err)
	}
	entry.Position, entry.Rank = placed.Index+1, placed.Rank
	outcome.Entry, outcome.Changed, outcome.PreviousRank = &entry, placed.Changed, placed.PreviousRank
	if placed.PreviousScore != nil {
		outcome.PreviousScore = new(board.Order.Flip(*placed.PreviousScore))
	}
	if placed.Overtaken != nil {
		outcome.Overtaken, err = placed.Overtaken.entries(board, inWhole)
	}
	return outcome, blame(board.ID, err)
}

func explainRefusal(board *leaderboard.Board, plan leaderboard.Plan, err error) error {
	if wait, limited := errors.AsType[redisconn.Later](err); limited {
		return fault.Limited(fault.ScoreLimited, time.Duration(wait), "idempotencyKey",
			"this user has used %d on leaderboard %q in 24 hours, which is the most", leaderboard.MaxKeysByUser, board.ID)
	}
	reason, _ := errors.AsType[redisconn.Refusal](err)
	switch reason {
	case "conflict":
		return fault.New(fault.Conflict, "idempotencyKey", "was used with another score, tiebreakers, segments, operator or at")
	case "banned":
		return fault.New(fault.Forbidden, "userId", "is banned from leaderboard %q", board.ID)
	case "full":
		return fault.Outage("the store is full", err)
	case "settled":
		return leaderboard.ErrSettled
	case "tiebreakersOverflow":
		return fault.BadInput("tiebreakers", "would take a total beyond ±%d", int64(leaderboard.MaxScore))
	case "scoreOverflow":
		return fault.BadInput("score", "would take the total beyond ±%d", int64(leaderboard.MaxScore))
	case "closed":
		field := "leaderboardId"
		if plan.At != nil {
			field = "at"
		}
		if plan.Status == leaderboard.Upcoming {
			return fault.New(fault.LeaderboardClosed, field, "%q takes no scores before %s", board.ID, board.StartsAt.Format(time.RFC3339Nano))
		}
		return fault.New(fault.LeaderboardClosed, field, "%q takes no scores from %s on", board.ID, board.EndsAt.Format(time.RFC3339Nano))
	}
	return blame(board.ID, err)
}
