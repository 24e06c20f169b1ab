package boards

import (
	"context"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/batch"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/quota"
	"github.com/topmost/topmost/internal/redisconn"
)

var submitScript = redisconn.NewJointScript[submitArgs, scoreItem, submitReply](lua, "lua/submit.lua")

// windowRowBytes is what the rate limit charges for each row of a score that goes to windows, which a request's price cannot know.
const windowRowBytes = 4 << 10

// scoring is one leaderboard's scores that have no answer yet, and the plans of the first ones, which are being sent.
type scoring struct {
	jobs  []*leaderboard.ScoreJob
	plans []leaderboard.Plan
}

// SubmitEach applies each score to all of its leaderboard's periods, in one atomic
// step. The scores for one leaderboard apply in order, in as few scripts as they fit.
func (s *Store) SubmitEach(ctx context.Context, jobs []*leaderboard.ScoreJob) {
	batch.Check(jobs, (*leaderboard.Submission).Validate)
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

// submit makes one attempt at each task. It returns the replays that still lack their entries.
func (s *Store) submit(ctx context.Context, tasks []*task[scoring]) (replays []replay) {
	var sent []*task[scoring]
	var batches []redisconn.Batch[submitArgs, scoreItem]
	for _, t := range tasks {
		batch.Check(t.work.jobs, func(sub *leaderboard.Submission) error { return sub.CheckAllowedOn(t.board.Settings) })
		t.work.jobs = slices.DeleteFunc(t.work.jobs, func(job *leaderboard.ScoreJob) bool { return job.Err != nil })
		if len(t.work.jobs) > 0 {
			planned := s.planScores(t.board, &t.work)
			if t.board.HasWindows() {
				quota.From(ctx).Pass(planned.Rows * windowRowBytes)
			}
			sent, batches = append(sent, t), append(batches, planned)
		}
	}
	for i, outcome := range submitScript.RunEach(ctx, s.conn, batches) {
		t := sent[i]
		var answers []scoreAnswer
		if t.err = outcome.Err; t.err == nil {
			t.board.Now = outcome.Reply.Now
			answers, t.err = outcome.Reply.answers(t.board, outcome.From, len(t.work.plans))
		}
		replays = append(replays, t.work.takeAnswers(t.board, answers)...)
	}
	return replays
}

// takeAnswers gives the first scores their outcomes, and leaves the others for the next attempt.
func (w *scoring) takeAnswers(board *leaderboard.Board, answers []scoreAnswer) (replays []replay) {
	for i, answer := range answers {
		job := w.jobs[i]
		job.Out, job.Err = readOutcome(board, job.In, w.plans[i], answer)
		if job.Err == nil && job.Out.Replayed && job.Out.Entry == nil {
			replays = append(replays, replay{job: job, firstMadeAt: time.UnixMilli(answer.Skipped.Millis).UTC()})
		}
	}
	w.jobs = w.jobs[len(answers):]
	return replays
}
