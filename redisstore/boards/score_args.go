package boards

import (
	"cmp"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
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
	// Alone makes each score a set of its own.
	Alone bool `json:"alone,omitempty"`
	// Plans are the lists of stretches that scores go to. Lists and stretches are numbered from 1.
	Plans [][]int `json:"plans"`
	// UsualOperator and the first plan serve the scores that name no other. That is
	// nearly all of them, and Redis pays for each value that it decodes.
	UsualOperator leaderboard.Operator `json:"usualOperator"`
}

type scoreItem struct {
	User        string                `json:"user"`
	Score       float64               `json:"score"`
	Tiebreakers []float64             `json:"tiebreakers,omitempty"`
	Operator    *leaderboard.Operator `json:"operator,omitempty"`
	Plan        int                   `json:"plan,omitempty"`
	At          *int64                `json:"at,omitempty"`
	Details     leaderboard.Details   `json:"details,omitzero"`
	Admission   admissionArg          `json:"admission,omitzero"`
}

// admissionArg is what lib/admission.lua takes of a score.
type admissionArg struct {
	Receipt    *receiptArg    `json:"receipt,omitempty"`
	Allowances []allowanceArg `json:"allowances,omitempty"`
	// Refusal is the answer unless the score is a retry, or its user is banned.
	Refusal redisconn.Refusal `json:"refusal,omitempty"`
}

// reseatingRows is the work of moving the three users whose tiers one write can change.
const reseatingRows = 4

// The work of a score in one stretch with teams. One with an operator can be a fall, which comes out of all its user's teams.
const teamRows, fallingRows = 3, 8

// rowsOf returns a score's share of a script: a row for each stretch, or more with teams, and one for a cohort and the moves in it.
// Only the script learns an entry's segments, so a row stands for the whole and as many as an entry can have.
func rowsOf(board *leaderboard.Board, sub *leaderboard.Submission, plan leaderboard.Plan) int {
	rows := max(1, len(plan.Stretches))
	switch {
	case board.TeamPrefix != nil && sub.Operator != nil:
		rows *= fallingRows
	case board.TeamPrefix != nil:
		rows *= teamRows
	}
	if board.League != nil {
		rows++
	}
	if slices.ContainsFunc(plan.Stretches, board.MayReseat) {
		rows += reseatingRows
	}
	if goesAlone(board, sub, plan) { // it shares no command
		rows *= 2
	}
	return rows
}

// goesAlone reports whether a score needs the ranking just as the one before left it: for a
// DENSE rank, for those whom it overtakes, for its next tier, or for those whom it reseats.
func goesAlone(board *leaderboard.Board, sub *leaderboard.Submission, plan leaderboard.Plan) bool {
	return board.Ties == leaderboard.Dense || sub.Overtaken > 0 ||
		board.League != nil && (sub.Tiers || slices.ContainsFunc(plan.Stretches, board.MayReseat))
}

// planScores returns the batch for as many of the first scores as one script takes, and notes their plans.
func (s *Store) planScores(board *leaderboard.Board, work *scoring) redisconn.Batch[submitArgs, scoreItem] {
	args := submitArgs{
		Board: s.boardArg(board), ValidUntil: leaderboard.Never.UnixMilli(), Stretches: []stretchArg{},
		Retention: redisconn.SecondsAsMillis(board.RetentionSeconds), CachedRows: cachedRows,
		UsualOperator: board.Operator,
	}
	showsTiers, showsYesterday := false, false
	items, current, rows := make([]scoreItem, 0, len(work.jobs)), board.Plan(nil), 0
	work.plans = make([]leaderboard.Plan, 0, len(work.jobs))
	for _, job := range work.jobs {
		sub, plan := job.In, current
		if sub.At != nil && !sub.At.After(board.Now) { // a time in the future counts as now, which the script sees to
			plan = board.Plan(sub.At)
		}
		own := rowsOf(board, sub, plan)
		if len(items) > 0 && rows+own > redisconn.MaxSharedRows { // one score can fill a script by itself
			break
		}
		if sub.Yesterday && len(items)*sub.Overtaken >= maxYesterdayRows {
			break
		}
		rows += own

		item := newScoreItem(board, args.Board.Keys, sub)
		if plan.Status != leaderboard.Open {
			item.Admission.Refusal = "closed"
		}
		if number := args.include(board, plan); number > 1 {
			item.Plan = number
		}
		args.Previous = args.Previous || !sub.SkipPrevious || sub.Overtaken > 0
		args.Overtaken = max(args.Overtaken, sub.Overtaken)
		args.Alone, showsTiers = args.Alone || goesAlone(board, sub, plan), showsTiers || sub.Tiers
		showsYesterday = showsYesterday || sub.Yesterday
		items, work.plans = append(items, item), append(work.plans, plan)
	}
	for i := range args.Stretches {
		args.Stretches[i].ShowsTiers = showsTiers && args.Stretches[i].League != nil
	}
	if showsYesterday {
		args.showYesterday(board)
	}
	return redisconn.Batch[submitArgs, scoreItem]{Args: args, Items: items, Rows: rows + len(items)*args.Overtaken}
}

// include makes the script check that a plan holds, and returns its number.
func (args *submitArgs) include(board *leaderboard.Board, plan leaderboard.Plan) int {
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
	index := slices.IndexFunc(args.Plans, func(listed []int) bool { return slices.Equal(listed, numbers) })
	if index < 0 {
		index = len(args.Plans)
		args.Plans = append(args.Plans, numbers)
	}
	return index + 1
}

func newScoreItem(board *leaderboard.Board, names keys.Leaderboard, sub *leaderboard.Submission) scoreItem {
	sortKey := newSortKeyArg(board, sub.Score, sub.Tiebreakers)
	item := scoreItem{
		User: sub.UserID, Score: sortKey.Value, Tiebreakers: sortKey.Tiebreakers, Operator: sub.Operator,
		At: redisconn.Millis(sub.At), Details: sub.Details,
	}
	admission, limits := &item.Admission, board.LimitsFor(sub)
	if limits.CheckRange(sub.Score) != nil {
		admission.Refusal = "outOfRange"
	}
	if limits.PerMinute != nil {
		admission.allow("pace", names.Pace(digest(sub.UserID)), *limits.PerMinute, time.Minute)
	}
	if sub.IdempotencyKey != nil {
		admission.Receipt = newReceipt(names, item, *cmp.Or(sub.Operator, &board.Operator), sub)
		if sub.ByUser { // a user's token could otherwise fill the store with receipts
			admission.allow("keys", names.ReceiptCount(digest(sub.UserID)), leaderboard.MaxKeysByUser, 24*time.Hour)
		}
	}
	return item
}

func (a *admissionArg) allow(name, key string, most int, within time.Duration) {
	a.Allowances = append(a.Allowances, allowanceArg{Name: name, Key: key, Most: most, Millis: within.Milliseconds()})
}
