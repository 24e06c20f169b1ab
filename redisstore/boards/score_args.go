package boards

import (
	"cmp"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// A placing puts an entry in one ranking. maxPlacings bounds those of one script, also where concurrent
// scores share it: such a run is bounded in rows, so placings are counted as rows.
const (
	placingsPerRow = 4
	maxPlacings    = placingsPerRow * redisconn.MaxSharedRows
)

// submitArgs are equal for most scores that go to one leaderboard now, so concurrent ones share a run.
type submitArgs struct {
	Board boardArg `json:"board"`
	// The scores' plans hold while the clock is from ValidFrom up to ValidUntil.
	ValidFrom  int64        `json:"validFrom"`
	ValidUntil int64        `json:"validUntil"`
	Stretches  []stretchArg `json:"stretches"`
	Retention  *int64       `json:"retention,omitempty"`
	CachedRows int          `json:"cachedRows"`
	// Previous asks for previous ranks and scores.
	Previous bool `json:"previous,omitempty"`
	// Overtaken asks for this many of the entries that each score passes. It needs Previous.
	Overtaken int `json:"overtaken,omitempty"`
	// These serve the scores that name no operator or stretches of their own. That is
	// nearly all of them, and Redis pays for each value that it decodes.
	UsualOperator  leaderboard.Operator `json:"usualOperator"`
	UsualStretches []int                `json:"usualStretches"`
}

type scoreItem struct {
	User        string                `json:"user"`
	Score       float64               `json:"score"`
	Tiebreakers []float64             `json:"tiebreakers,omitempty"`
	Operator    *leaderboard.Operator `json:"operator,omitempty"`
	// Stretches numbers the ones that the score goes to, from 1.
	Stretches []int               `json:"stretches,omitzero"`
	At        *int64              `json:"at,omitempty"`
	Details   leaderboard.Details `json:"details,omitzero"`
	Receipt   *receiptArg         `json:"receipt,omitempty"`
	Pace      *allowanceArg       `json:"pace,omitempty"`
	// Refusal is the answer unless the score is a replay, or its user is banned.
	Refusal redisconn.Refusal `json:"refusal,omitempty"`
}

// placingsOf returns how many placings a score is counted as.
func placingsOf(board *leaderboard.Board, sub *leaderboard.Submission, plan leaderboard.Plan) int {
	segments := max(1, len(sub.Segments)) // an entry may keep segments that its score does not name
	placings := max(1, len(plan.Stretches)) * (1 + segments)
	if board.League != nil {
		placings += 2 // a cohort, and the moves in it
	}
	return placings
}

// planScores returns the batch for as many of the first scores as one script takes, and notes their plans.
func (s *Store) planScores(board *leaderboard.Board, work *scoring) redisconn.Batch[submitArgs, scoreItem] {
	args := submitArgs{
		Board: s.boardArg(board), ValidUntil: leaderboard.Never.UnixMilli(), Stretches: []stretchArg{},
		Retention: redisconn.SecondsAsMillis(board.RetentionSeconds), CachedRows: cachedRows,
		UsualOperator: board.Operator, UsualStretches: []int{},
	}
	items, current, placings := make([]scoreItem, 0, len(work.jobs)), board.Plan(nil), 0
	work.plans = make([]leaderboard.Plan, 0, len(work.jobs))
	for _, job := range work.jobs {
		sub, plan := job.In, current
		if sub.At != nil && !sub.At.After(board.Now) { // a time in the future counts as now, which the script sees to
			plan = board.Plan(sub.At)
		}
		own := placingsOf(board, sub, plan)
		if placings+own > maxPlacings {
			break
		}
		placings += own

		item := newScoreItem(board, args.Board.Keys, sub)
		if plan.Status != leaderboard.Open {
			item.Refusal = "closed"
		}
		if plan.At != nil {
			item.Stretches = args.include(board, plan)
		} else {
			args.UsualStretches = args.include(board, plan)
		}
		args.Previous = args.Previous || !sub.SkipPrevious || sub.Overtaken > 0
		args.Overtaken = max(args.Overtaken, sub.Overtaken)
		items, work.plans = append(items, item), append(work.plans, plan)
	}
	rows := (placings+placingsPerRow-1)/placingsPerRow + len(items)*args.Overtaken
	return redisconn.Batch[submitArgs, scoreItem]{Args: args, Items: items, Rows: rows}
}

// include makes the script check that a plan holds, and returns the numbers of its stretches.
func (args *submitArgs) include(board *leaderboard.Board, plan leaderboard.Plan) []int {
	args.ValidFrom = max(args.ValidFrom, plan.From.UnixMilli())
	args.ValidUntil = min(args.ValidUntil, plan.Until.UnixMilli())
	numbers := make([]int, len(plan.Stretches))
	for i, stretch := range plan.Stretches {
		index := slices.IndexFunc(args.Stretches, func(listed stretchArg) bool { return listed.Name == stretch.Name })
		if index < 0 {
			index = len(args.Stretches)
			args.Stretches = append(args.Stretches, newStretchArg(board, args.Board.Keys, stretch))
		}
		numbers[i] = index + 1
	}
	return numbers
}

func newScoreItem(board *leaderboard.Board, names keys.Leaderboard, sub *leaderboard.Submission) scoreItem {
	sortKey := newSortKeyArg(board, sub.Score, sub.Tiebreakers)
	item := scoreItem{
		User: sub.UserID, Score: sortKey.Value, Tiebreakers: sortKey.Tiebreakers, Operator: sub.Operator,
		At: redisconn.Millis(sub.At), Details: sub.Details,
	}
	if sub.IdempotencyKey != nil {
		item.Receipt = newReceipt(names, item, *cmp.Or(sub.Operator, &board.Operator), sub)
	}
	limits := board.LimitsFor(sub)
	if limits.PerMinute != nil {
		item.Pace = newAllowance(names.Pace(digest(sub.UserID)), *limits.PerMinute, time.Minute)
	}
	if limits.CheckRange(sub.Score) != nil {
		item.Refusal = "outOfRange"
	}
	return item
}
