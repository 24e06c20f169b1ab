// Package bulk sets many scores on one leaderboard, as submitScore would with the
// operator SET. It checks them all before it writes any.
package bulk

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/transfer"
	"github.com/topmost/topmost/redisstore/boards"
)

// Score is one user's score from outside.
type Score struct {
	UserID string
	Score  float64
	// Tiebreakers has one number for each of the leaderboard's tiebreakers.
	Tiebreakers []float64
	// Segments replace the entry's own, unless they are nil.
	Segments []string
	// At is when it was reached, if the source knows.
	At *time.Time
	// Period, if set, is the only period that the score counts toward.
	Period leaderboard.Period
	// Line is the score's line in a file. It is 0 in a source that cannot repeat a user.
	Line int
}

// TimeError refuses a score for its time.
type TimeError struct{ error }

// Source calls emit with each score in order, and adds the score's line or member to
// emit's error. It can be run again.
type Source func(emit func(Score) error) error

// EachPeriod stands for all of a leaderboard's periods but ROLLING.
const EachPeriod leaderboard.Period = "EACH"

// Job says where scores go.
type Job struct {
	Store *boards.Store
	Board *leaderboard.Board
	// Period, if set, is the only period written, or EachPeriod, whatever a score says.
	Period leaderboard.Period
	// At is the time of scores that have none; nil is now.
	At *time.Time
	// LastRowWins allows a user several scores for the same standings, which are otherwise refused.
	LastRowWins bool
	// KeepBetter refuses a source that would replace a better score. It compares no tiebreakers.
	KeepBetter bool
	DryRun     bool
	Meter      *transfer.Meter
}

// Run reads the source to check it, and unless this is a dry run, again to write it.
func (j Job) Run(ctx context.Context, source Source) (tally Tally, err error) {
	if _, err := j.periods(EachPeriod); err != nil {
		return tally, err
	}
	progress, err := j.Store.Progress(ctx, j.Board)
	if err != nil {
		return tally, err
	}
	league := &league{board: j.Board}
	if progress != nil {
		league.settledUntil = j.Board.FirstUnsettled(*progress).Start
	}
	j.Meter.Start("Checking scores")
	if err := j.check(ctx, source, league, &tally); err != nil {
		return tally, fmt.Errorf("%w; nothing was written", err)
	}
	if j.DryRun {
		return tally, nil
	}
	j.Meter.Start("Writing entries")
	if err := j.write(ctx, source, league, &tally); err != nil {
		return tally, fmt.Errorf("%w; some scores may be written, and it is safe to repeat the command", err)
	}
	return tally, nil
}

func (j Job) check(ctx context.Context, source Source, league *league, tally *Tally) error {
	seen := sightings{targetOf: map[string]uint32{}}
	setbacks := setbacks{Job: j, unchecked: map[leaderboard.Stretch][]Score{}}
	err := source(func(score Score) error {
		j.Meter.Add(1)
		_, stretches, err := j.place(score)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		tally.count(score, stretches)
		placed := len(stretches)
		stretches = slices.DeleteFunc(stretches, j.Board.IsFinal)
		unfinal := len(stretches)
		stretches = slices.DeleteFunc(stretches, league.isSettled)
		tally.Final += placed - unfinal
		tally.Settled += unfinal - len(stretches)
		league.noteOrder(stretches)
		seen.add(score, stretches)
		return setbacks.add(ctx, score, stretches)
	})
	if err != nil {
		return err
	}
	tally.Repeated, tally.FirstRepeats = seen.repeats()
	if err := nameUsers(source, tally.FirstRepeats); err != nil {
		return err
	}
	if tally.Repeated > 0 && !j.LastRowWins {
		return refuseRepeats(*tally)
	}
	return setbacks.finish(ctx)
}

// place validates a score, and returns its entry with the stretches that keep it.
func (j Job) place(score Score) (archive.Entry, []leaderboard.Stretch, error) {
	entry := archive.Entry{UserID: score.UserID, Score: new(score.Score), Tiebreakers: score.Tiebreakers}
	entry.Segments = score.Segments
	at := cmp.Or(score.At, j.At)
	periods, err := j.periods(score.Period)
	if err := cmp.Or(err, valid.ID("user", score.UserID), leaderboard.CheckScore(score.Score)); err != nil {
		return entry, nil, err
	}
	if err := j.Board.CheckTiebreakers(score.Tiebreakers); err != nil {
		return entry, nil, err
	}
	if err := cmp.Or(entry.Details.Validate(), j.Board.CheckOneTeam(entry.Segments)); err != nil {
		return entry, nil, err
	}
	if err := valid.Instant("time", at); err != nil {
		return entry, nil, TimeError{err}
	}
	plan := j.Board.Plan(at)
	stretches := slices.DeleteFunc(plan.Stretches, func(s leaderboard.Stretch) bool { return !slices.Contains(periods, s.Period) })
	if at != nil && j.isTooFarAhead(*at, stretches) {
		return entry, nil, TimeError{fmt.Errorf("the time %s is in the future", at.Format(time.RFC3339Nano))}
	}
	if plan.At != nil {
		entry.ReachedAt = *plan.At
	}
	if plan.Status != leaderboard.Open {
		return entry, nil, TimeError{j.closed(plan.Status, at)}
	}
	return entry, stretches, nil
}

// isTooFarAhead reports whether a time in the future cannot count as now, in the stretches that now gives it.
func (j Job) isTooFarAhead(at time.Time, stretches []leaderboard.Stretch) bool {
	if !at.After(j.Board.Now) {
		return false
	}
	isPastTheEnd := j.Board.EndsAt != nil && !at.Before(*j.Board.EndsAt)
	isInALaterOne := slices.ContainsFunc(stretches, func(s leaderboard.Stretch) bool { return !at.Before(s.End) })
	return isPastTheEnd || isInALaterOne || at.After(j.Board.Now.Add(valid.ClockSlack))
}

// periods makes no guess among several: a week's scores would replace the all-time totals, and those would win the week.
func (j Job) periods(ofScore leaderboard.Period) ([]leaderboard.Period, error) {
	if len(j.Board.Periods) == 1 {
		ofScore = EachPeriod // there is nothing to choose, so a week's ranking can start an all-time board
	}
	only, settable := cmp.Or(j.Period, ofScore), j.Board.PeriodsButRolling()
	if len(settable) == 0 || only == leaderboard.Rolling && j.Board.HasWindows() {
		return nil, fmt.Errorf("period: ROLLING of leaderboard %q cannot be set, since a total does not say which days it came from; "+
			"send each day's scores to submitScores, with at", j.Board.ID)
	}
	if only == EachPeriod || only == "" && len(settable) == 1 {
		return settable, nil
	}
	if only == "" {
		return nil, fmt.Errorf("leaderboard %q has %v, and nothing says which this score is for: "+
			"choose one with --period, or set them all with --period each", j.Board.ID, settable)
	}
	if !slices.Contains(j.Board.Periods, only) {
		return nil, fmt.Errorf("period: leaderboard %q has %v, not %.32q; choose one with --period", j.Board.ID, j.Board.Periods, only)
	}
	return []leaderboard.Period{only}, nil
}

func (j Job) closed(status leaderboard.Status, at *time.Time) error {
	if status == leaderboard.Upcoming {
		return fmt.Errorf("leaderboard %q takes no scores before %s", j.Board.ID, j.Board.StartsAt.Format(time.RFC3339Nano))
	}
	var hint string
	if at == nil {
		hint = "; give an earlier time with --at"
	}
	return fmt.Errorf("leaderboard %q takes no scores from %s on%s", j.Board.ID, j.Board.EndsAt.Format(time.RFC3339Nano), hint)
}
