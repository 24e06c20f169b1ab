package redisstore

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/fault"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var submitScript = script("submit", "common", "standings", "entries")

// Submit applies a score to all of a leaderboard's periods in one atomic step.
func (s *Store) Submit(ctx context.Context, sub *leaderboard.Submission) (outcome *leaderboard.Outcome, err error) {
	if err := sub.Validate(); err != nil {
		return nil, err
	}
	// The script checks the known settings, but a refusal made here needs current ones.
	if known, ok := s.boards.GetIfPresent(sub.LeaderboardID); ok && alive(&known.board) && sub.AllowedOn(known.board.Settings) {
		if outcome, err = s.submit(ctx, known.estimate(), sub); !errors.Is(err, errStale) {
			return outcome, err
		}
	}
	err = s.withBoard(ctx, "leaderboardId", sub.LeaderboardID, func(board *leaderboard.Board) (err error) {
		if !sub.AllowedOn(board.Settings) {
			return fault.New(fault.Forbidden, "leaderboardId", "%q takes scores only with the API key, as clientWrites is off", board.ID)
		}
		outcome, err = s.submit(ctx, board, sub)
		return err
	})
	return outcome, err
}

func (s *Store) submit(ctx context.Context, board *leaderboard.Board, sub *leaderboard.Submission) (*leaderboard.Outcome, error) {
	plan := board.Plan(sub.At)
	operator := *cmp.Or(sub.Operator, &board.Operator)
	score := scoreArg(board.Order.Flip(leaderboard.Round(sub.Score)))
	var receipt, fingerprint string
	if sub.IdempotencyKey != nil {
		// Digests keep the user's id out of a record that outlives eraseUser.
		receipt, fingerprint = digest(sub.UserID, *sub.IdempotencyKey), digest(score, string(operator), fmt.Sprint(millisArg(sub.At)))
	}
	keys := append(s.boardKeys(board), s.generation(board).Receipt(receipt))
	args := []any{
		board.Revision, plan.From.UnixMilli(), plan.Until.UnixMilli(), string(plan.Status),
		string(board.Ties), string(operator), sub.UserID, score,
		millisArg(plan.At), redisconn.Optional(sub.Metadata), fingerprint,
		expiryArg(board.Expiry()), retentionArg(board.RetentionSeconds),
	}
	for _, stretch := range plan.Stretches {
		keys = s.withStandings(keys, board, stretch.Name)
		args = append(args, stretch.Name, stretch.End.UnixMilli(), expiryArg(board.ExpiryOf(stretch)))
	}
	reply, err := s.conn.Run(ctx, submitScript, keys, args...)
	if err != nil {
		return nil, err
	}
	switch verdict := reply.At(0).Text(); verdict {
	case "ok":
		board.Now = reply.At(1).Time()
		return readOutcome(board, plan, reply), nil
	case "replayed":
		board.Now = reply.At(1).Time()
		return s.replay(ctx, board, sub.UserID, reply.At(2).Time())
	default:
		return nil, refusal(verdict, board, plan)
	}
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}

func readOutcome(board *leaderboard.Board, plan leaderboard.Plan, reply redisconn.Reply) *leaderboard.Outcome {
	outcome := &leaderboard.Outcome{Board: board}
	if len(plan.Stretches) == 0 || plan.Stretches[0].Period != board.Periods[0] {
		return outcome // the first period's standings have expired
	}
	outcome.Changed = reply.At(2).Int() == 1
	outcome.Entry = &appendRun(nil, board, reply.At(3))[0]
	if rank := reply.At(4); !rank.IsNil() {
		outcome.PreviousRank, outcome.PreviousScore = new(rank.Int()), new(board.Order.Flip(reply.At(5).Float()))
	}
	return outcome
}

// replay answers a retry from the standings that the first attempt went to.
func (s *Store) replay(ctx context.Context, board *leaderboard.Board, userID string, at time.Time) (*leaderboard.Outcome, error) {
	outcome := &leaderboard.Outcome{Board: board, Replayed: true}
	standings := &leaderboard.Standings{Board: board, Stretch: board.StretchAt(board.Periods[0], at, 0)}
	if !board.Keeps(standings.Stretch) {
		return outcome, nil
	}
	entries, err := s.Among(ctx, standings, []string{userID})
	if len(entries) > 0 {
		outcome.Entry, outcome.PreviousRank, outcome.PreviousScore = &entries[0], &entries[0].Rank, &entries[0].Score
	}
	return outcome, err
}

func refusal(verdict string, board *leaderboard.Board, plan leaderboard.Plan) error {
	switch verdict {
	case "stale":
		return errStale
	case "conflict":
		return fault.New(fault.Conflict, "idempotencyKey", "was used with another score, operator or at")
	case "banned":
		return fault.New(fault.Forbidden, "userId", "is banned from leaderboard %q", board.ID)
	case "overflow":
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
	return fmt.Errorf("submit.lua answered %q", verdict)
}
