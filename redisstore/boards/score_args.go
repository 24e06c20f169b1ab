package boards

import (
	"cmp"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

// maxPlacings bounds how often one script places an entry in a ranking. That is 250 plain scores in all four periods.
const maxPlacings = 1000

// submitArgs are equal for most scores that go to one leaderboard now, so concurrent ones share a run.
type submitArgs struct {
	Board    keys.Leaderboard `json:"board"`
	Revision string           `json:"revision"`
	// The scores' plans hold while the clock is from ValidFrom up to ValidUntil.
	ValidFrom   int64        `json:"validFrom"`
	ValidUntil  int64        `json:"validUntil"`
	Stretches   []stretchArg `json:"stretches"`
	BoardExpiry *int64       `json:"boardExpiry,omitempty"`
	Retention   *int64       `json:"retention,omitempty"`
	CachedRows  int          `json:"cachedRows"`
	submitOptions
	// These serve the scores that name no operator or stretches of their own. That is
	// nearly all of them, and Redis pays for each value that it decodes.
	UsualOperator  leaderboard.Operator `json:"usualOperator"`
	UsualStretches []int                `json:"usualStretches"`
}

// submitOptions are what any one score asks of the whole run.
type submitOptions struct {
	// Previous asks for previous ranks and scores.
	Previous bool `json:"previous,omitempty"`
	// Overtaken asks for this many of the entries that each score passes. It needs Previous.
	Overtaken int `json:"overtaken,omitempty"`
	// FirstSegments says that some score has segments, and the leaderboard has yet to be extended.
	FirstSegments bool `json:"firstSegments,omitempty"`
}

// submitKey decides submitArgs, if all scores follow the plan that holds in its time.
type submitKey struct {
	board                 boardKey
	validFrom, validUntil int64
	options               submitOptions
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

// fitOneScript returns the first scores that one script takes, and how many placings they make.
func fitOneScript(board *leaderboard.Board, jobs []*leaderboard.ScoreJob) (_ []*leaderboard.ScoreJob, placings int) {
	for i, job := range jobs {
		own := len(board.Periods)
		if board.IsExtended() {
			own *= 1 + max(1, len(job.In.Segments)) // an entry may keep segments that its score does not name
		}
		if board.League != nil {
			own += 2 // a cohort, and the moves in it
		}
		if placings+own > maxPlacings {
			return jobs[:i], placings
		}
		placings += own
	}
	return jobs, placings
}

func (s *Store) planScores(board *leaderboard.Board, work *scoring) redisconn.Batch[submitArgs, scoreItem] {
	jobs, placings := fitOneScript(board, work.jobs)
	names, items, current := s.keysOf(board), make([]scoreItem, len(jobs)), board.Plan(nil)
	work.plans = make([]leaderboard.Plan, len(jobs))
	var options submitOptions
	for i, job := range jobs {
		items[i], work.plans[i] = newScoreItem(board, names, job.In), current
		// A time in the future counts as now, which the script sees to.
		if at := job.In.At; at != nil && !at.After(board.Now) {
			work.plans[i] = board.Plan(at)
		}
		if work.plans[i].Status != leaderboard.Open {
			items[i].Refusal = "closed"
		}
		options.Previous = options.Previous || !job.In.SkipPrevious || job.In.Overtaken > 0
		options.Overtaken = max(options.Overtaken, job.In.Overtaken)
		options.FirstSegments = options.FirstSegments || len(job.In.Segments) > 0 && !board.IsExtended()
	}
	// Concurrent scores share a run of up to 250 rows, which must keep to maxPlacings too.
	batch := redisconn.Batch[submitArgs, scoreItem]{Items: items, Rows: (placings+3)/4 + len(items)*options.Overtaken}
	build := func() submitArgs { return newSubmitArgs(board, names, options, work.plans, items) }
	if slices.ContainsFunc(work.plans, func(plan leaderboard.Plan) bool { return plan.At != nil }) {
		batch.Args = build()
		return batch
	}
	key := submitKey{board: boardKeyOf(board), validFrom: current.From.UnixMilli(), validUntil: current.Until.UnixMilli(), options: options}
	batch.Encoded = s.usualSubmitArgs.Get(key, build)
	return batch
}

// newSubmitArgs includes each item's plan, and gives those with a past time their own stretches.
func newSubmitArgs(board *leaderboard.Board, names keys.Leaderboard, options submitOptions, plans []leaderboard.Plan, items []scoreItem) submitArgs {
	args := submitArgs{
		Board: names, Revision: board.Revision, ValidUntil: leaderboard.Never.UnixMilli(), submitOptions: options,
		Stretches: []stretchArg{}, UsualStretches: []int{}, UsualOperator: board.Operator,
		BoardExpiry: expiryMillis(board.Expiry()), Retention: redisconn.SecondsAsMillis(board.RetentionSeconds), CachedRows: cachedRows,
	}
	for i, plan := range plans {
		if plan.At != nil {
			items[i].Stretches = args.include(board, plan)
		} else {
			args.UsualStretches = args.include(board, plan)
		}
	}
	return args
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
			args.Stretches = append(args.Stretches, newStretchArg(board, args.Board, stretch))
		}
		numbers[i] = index + 1
	}
	return numbers
}

func newScoreItem(board *leaderboard.Board, names keys.Leaderboard, sub *leaderboard.Submission) scoreItem {
	result := newResultArg(board, sub.Score, sub.Tiebreakers)
	item := scoreItem{
		User: sub.UserID, Score: result.Value, Tiebreakers: result.Tiebreakers, Operator: sub.Operator,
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
