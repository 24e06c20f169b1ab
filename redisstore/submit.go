package redisstore

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/keys"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

const (
	// maxPlacings bounds how often one script places an entry in a ranking. That is 250 plain scores in all four periods.
	maxPlacings = 1000
	// refusedAsUnextended answers a leaderboard's first segment, and all scores after it.
	refusedAsUnextended redisconn.Refusal = "unextended"
)

var submitScript = redisconn.NewBatchScript[submitArgs, scoreItem, submitResult, scoreAnswer](lua, "lua/submit.lua")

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
	// Previous asks for previous ranks and scores.
	Previous bool `json:"previous,omitempty"`
	// Overtaken asks for this many of the entries that each score passes. It needs Previous.
	Overtaken int `json:"overtaken,omitempty"`
	// FirstSegments says that some score has segments, and the leaderboard has yet to be extended.
	FirstSegments bool `json:"firstSegments,omitempty"`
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

type submitResult struct{ Now time.Time }

// scoring is one leaderboard's scores that have no answer yet, and the plans of the first ones, which are being sent.
type scoring struct {
	jobs  []*leaderboard.ScoreJob
	plans []leaderboard.Plan
}

// Submit is SubmitEach for one score.
func (s *Store) Submit(ctx context.Context, sub *leaderboard.Submission) (outcome *leaderboard.Outcome, err error) {
	job := &leaderboard.ScoreJob{In: sub}
	s.SubmitEach(ctx, []*leaderboard.ScoreJob{job})
	return job.Out, job.Err
}

// SubmitEach applies each score to all of its leaderboard's periods, in one atomic
// step. The scores for one leaderboard apply in order, in as few scripts as they fit.
func (s *Store) SubmitEach(ctx context.Context, jobs []*leaderboard.ScoreJob) {
	batch.Check(jobs, (*leaderboard.Submission).Validate)
	if err := claimRows(ctx, overtakenRows(jobs)); err != nil {
		batch.Fail(jobs, err)
	}
	var tasks []*task[scoring]
	for _, group := range batch.Group(jobs, func(sub *leaderboard.Submission) string { return sub.LeaderboardID }) {
		t := &task[scoring]{id: group[0].In.LeaderboardID, work: scoring{jobs: group}}
		// The script checks a guess, but a refusal that is made here needs current settings.
		guess := s.guess(t.id)
		if guess != nil && !slices.ContainsFunc(group, func(job *leaderboard.ScoreJob) bool { return job.In.CheckAllowedOn(guess.Settings) != nil }) {
			t.board = guess
		}
		tasks = append(tasks, t)
	}
	var replays []replay
	for len(tasks) > 0 {
		perform(ctx, s, tasks, func(tasks []*task[scoring]) { replays = append(replays, s.submit(ctx, tasks)...) })
		for _, t := range tasks {
			if t.err != nil {
				batch.Fail(t.work.jobs, t.explain("leaderboardId"))
			}
		}
		tasks = slices.DeleteFunc(tasks, func(t *task[scoring]) bool { return t.err != nil || len(t.work.jobs) == 0 })
	}
	s.finishReplays(ctx, replays)
}

func overtakenRows(jobs []*leaderboard.ScoreJob) (rows int) {
	for _, job := range jobs {
		if job.Err == nil {
			rows += job.In.Overtaken
		}
	}
	return rows
}

// submit makes one attempt at each task. It returns the replays that still lack their entries.
func (s *Store) submit(ctx context.Context, tasks []*task[scoring]) (replays []replay) {
	var sent []*task[scoring]
	var batches []redisconn.Batch[submitArgs, scoreItem]
	for _, t := range tasks {
		batch.Check(t.work.jobs, func(sub *leaderboard.Submission) error { return sub.CheckAllowedOn(t.board.Settings) })
		t.work.jobs = slices.DeleteFunc(t.work.jobs, func(job *leaderboard.ScoreJob) bool { return job.Err != nil })
		if len(t.work.jobs) > 0 {
			sent, batches = append(sent, t), append(batches, s.planScores(t.board, &t.work))
		}
	}
	for i, outcome := range submitScript.RunEach(ctx, s.conn, batches) {
		t := sent[i]
		t.err = outcome.Err
		if t.err == nil {
			t.board.Now = outcome.Result.Now
			replays = append(replays, s.takeAnswers(ctx, t, outcome.Answers)...)
		}
	}
	return replays
}

// takeAnswers gives the first scores their outcomes, and leaves the others for the next attempt.
func (s *Store) takeAnswers(ctx context.Context, t *task[scoring], answers []redisconn.Outcome[scoreAnswer]) (replays []replay) {
	for i, answer := range answers {
		if errors.Is(answer.Err, refusedAsUnextended) {
			s.extendForScores(ctx, t)
			break
		}
		job := t.work.jobs[0]
		t.work.jobs = t.work.jobs[1:]
		job.Out, job.Err = readOutcome(t.board, job.In, t.work.plans[i], answer)
		if job.Err == nil && job.Out.Replayed && job.Out.Entry == nil {
			replays = append(replays, replay{job: job, firstMadeAt: *answer.Value.FirstMadeAt})
		}
	}
	return replays
}

// extendForScores fails only the scores with segments if it must, as in a full store, where a retry still has an answer.
func (s *Store) extendForScores(ctx context.Context, t *task[scoring]) {
	err := s.extend(ctx, t.board)
	if errors.Is(err, redisconn.ErrStale) {
		t.err = err
		return
	}
	for _, job := range t.work.jobs {
		if len(job.In.Segments) > 0 {
			job.Err = blame(t.id, err)
		}
	}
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
	args := submitArgs{
		Board: s.keysOf(board), Revision: board.Revision, ValidUntil: leaderboard.Never.UnixMilli(),
		Stretches: []stretchArg{}, UsualStretches: []int{}, UsualOperator: board.Operator,
		BoardExpiry: expiryMillis(board.Expiry()), Retention: secondsAsMillis(board.RetentionSeconds), CachedRows: cachedRows,
	}
	jobs, placings := fitOneScript(board, work.jobs)
	items, current := make([]scoreItem, len(jobs)), board.Plan(nil)
	work.plans = make([]leaderboard.Plan, len(jobs))
	for i, job := range jobs {
		items[i] = newScoreItem(board, args.Board, job.In)
		// A time in the future counts as now, which the script sees to.
		if at := job.In.At; at != nil && !at.After(board.Now) {
			work.plans[i] = board.Plan(at)
			items[i].Stretches = args.include(board, work.plans[i])
		} else {
			work.plans[i] = current
			args.UsualStretches = args.include(board, current)
		}
		if work.plans[i].Status != leaderboard.Open {
			items[i].Refusal = "closed"
		}
		args.Previous = args.Previous || !job.In.SkipPrevious || job.In.Overtaken > 0
		args.Overtaken = max(args.Overtaken, job.In.Overtaken)
		args.FirstSegments = args.FirstSegments || len(job.In.Segments) > 0 && !board.IsExtended()
	}
	// Concurrent scores share a run of up to 250 rows, which must keep to maxPlacings too.
	return redisconn.Batch[submitArgs, scoreItem]{Args: args, Items: items, Rows: (placings+3)/4 + len(items)*args.Overtaken}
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
		At: optionalMillis(sub.At), Details: sub.Details,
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
