package boards

import (
	"errors"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// retried is the reason for skipping a score whose idempotency key was used by an equal one.
const retried = "retry"

func readOutcome(board *leaderboard.Board, sub *leaderboard.Submission, plan leaderboard.Plan, answer scoreAnswer) (*leaderboard.Outcome, error) {
	outcome := &leaderboard.Outcome{Board: board, Replayed: answer.Skipped != nil}
	switch {
	case answer.Skipped != nil && answer.Skipped.Reason != retried:
		return nil, explainRefusal(board, sub, plan, *answer.Skipped)
	case !plan.HasFirst:
		return outcome, nil // the first period's standings have expired
	case outcome.Replayed && !plan.Stretches[0].IsCurrentAt(time.UnixMilli(answer.Skipped.Millis)):
		return outcome, nil // the first attempt went to other standings
	}
	outcome.Changed = answer.Changed
	if answer.Old != nil {
		old, err := answer.Old.decode(board, inWhole)
		if err != nil {
			return nil, blame(board.ID, err)
		}
		outcome.PreviousScore = &old.Score
	}
	if answer.Entry == nil {
		return outcome, nil // they are final or settled, or the user is hidden
	}
	entry, err := answer.Entry.decode(board, inWhole)
	if err != nil {
		return nil, blame(board.ID, err)
	}
	entry.Position, entry.Rank = answer.Position, answer.Rank
	outcome.Entry, outcome.PreviousRank = &entry, answer.PreviousRank
	if answer.Overtaken != nil {
		outcome.Overtaken, err = answer.Overtaken.entries(board, inWhole)
	}
	return outcome, blame(board.ID, err)
}

// explainClosed explains a script's refusal of standings that take no scores, and leaves any other error as it is.
func explainClosed(board *leaderboard.Board, err error) error {
	switch reason, _ := errors.AsType[redisconn.Refusal](err); reason {
	case "final":
		return leaderboard.ErrFinal
	case "settled":
		return leaderboard.ErrSettled
	case "importing":
		return leaderboard.HalfImported(board.ID)
	}
	return err
}

func explainRefusal(board *leaderboard.Board, sub *leaderboard.Submission, plan leaderboard.Plan, skip skipped) error {
	err, wait := redisconn.Refusal(skip.Reason), time.Duration(skip.Millis)*time.Millisecond
	switch skip.Reason {
	case "pace":
		return fault.Limited(fault.ScoreLimited, wait, "userId",
			"has sent the %d scores a minute that leaderboard %q takes from one user", *board.Limits.PerMinute, board.ID)
	case "keys":
		return fault.Limited(fault.ScoreLimited, wait, "idempotencyKey",
			"this user has used %d on leaderboard %q in 24 hours, which is the most", leaderboard.MaxKeysByUser, board.ID)
	case "conflict":
		return fault.New(fault.Conflict, "idempotencyKey", "was used with another score, tiebreakers, segments, operator or at")
	case "banned":
		return fault.New(fault.Forbidden, "userId", "is banned from leaderboard %q", board.ID)
	case "full":
		return redisconn.Full(err)
	case "outOfRange":
		return board.LimitsFor(sub).CheckRange(sub.Score)
	case "tiebreakersOverflow":
		return fault.BadInput("tiebreakers", "would take a total beyond ±%d", int64(leaderboard.MaxScore))
	case "scoreOverflow":
		return fault.BadInput("score", "would take the total beyond ±%d", int64(leaderboard.MaxScore))
	case "teamOverflow":
		return fault.BadInput("score", "would take its team's total beyond ±%d", int64(leaderboard.MaxScore))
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
	return blame(board.ID, explainClosed(board, err))
}
