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
	// Tiebreakers has one number for each of the leaderboard's.
	Tiebreakers []float64
	// Segments replace the entry's own, unless they are nil.
	Segments []string
	// At is when it was reached, if the source knows.
	At *time.Time
	// Period, if set, is the only one that it counts toward.
	Period leaderboard.Period
	// Line is where a file has it. It is 0 in a source that cannot repeat a user.
	Line int
}

// TimeError refuses a score for its time.
type TimeError struct{ error }

// Source calls visit with each score in order, and adds to an error where that
// score stands. It can be run again.
type Source func(visit func(Score) error) error

// Job says where scores go.
type Job struct {
	Store *boards.Store
	Board *leaderboard.Board
	// Period, if set, is the only one written, whatever a score says.
	Period leaderboard.Period
	// At is the time of scores that have none; nil is now.
	At     *time.Time
	DryRun bool
	Meter  *transfer.Meter
}

// Result counts the scores read, those with no time, and those whose periods have all expired.
// Changed, Banned, Final and Settled count entries, of which a score has one in each period.
type Result struct {
	Scores, Undated, Expired, Changed, Banned int
	// Final and Settled count those left out because their standings were final, or a later period of their league had a score.
	Final, Settled int

	RoundedScores, RoundedTiebreakers Rounded
	// Repeated counts the users with a score that replaces another of the source's.
	Repeated     int
	FirstRepeats []Repeat
}

// Rounded counts the numbers with more decimals than are stored.
type Rounded struct {
	Count     int
	First     float64
	FirstUser string
}

func (r *Rounded) add(number float64, userID string) {
	if leaderboard.Round(number) == number {
		return
	}
	if r.Count == 0 {
		r.First, r.FirstUser = number, userID
	}
	r.Count++
}

// Run reads the source to check it, and unless this is a dry run, again to write it.
func (j Job) Run(ctx context.Context, source Source) (result Result, err error) {
	if _, err := j.periods(""); err != nil {
		return result, err
	}
	if err := j.Board.CheckWritable(); err != nil {
		return result, err
	}
	latest, err := j.Store.LatestPlayed(ctx, j.Board)
	if err != nil {
		return result, err
	}
	league := &league{board: j.Board, latestPlayed: latest}
	j.Meter.Start("Checking scores")
	if err := j.check(ctx, source, league, &result); err != nil {
		return result, fmt.Errorf("%w; nothing was written", err)
	}
	if j.DryRun {
		return result, nil
	}
	j.Meter.Start("Writing scores")
	if err := j.write(ctx, source, league, &result); err != nil {
		return result, fmt.Errorf("%w; some scores may be written, and it is safe to repeat the command", err)
	}
	return result, nil
}

func (j Job) check(ctx context.Context, source Source, league *league, result *Result) error {
	seen := sightings{targetOf: map[string]uint32{}}
	err := source(func(score Score) error {
		j.Meter.Add(1)
		_, stretches, err := j.place(score)
		result.count(score, stretches)
		placed := len(stretches)
		stretches = slices.DeleteFunc(stretches, j.Board.IsFinal)
		unfinal := len(stretches)
		stretches = slices.DeleteFunc(stretches, league.isSettled)
		result.Final += placed - unfinal
		result.Settled += unfinal - len(stretches)
		league.noteOrder(stretches)
		seen.add(score, stretches)
		return cmp.Or(ctx.Err(), err)
	})
	if err != nil {
		return err
	}
	result.Repeated, result.FirstRepeats = seen.repeats()
	return nameUsers(source, result.FirstRepeats)
}

func (r *Result) count(score Score, stretches []leaderboard.Stretch) {
	r.Scores++
	if len(stretches) == 0 {
		r.Expired++
	}
	if score.At == nil {
		r.Undated++
	}
	r.RoundedScores.add(score.Score, score.UserID)
	for _, tiebreaker := range score.Tiebreakers {
		r.RoundedTiebreakers.add(tiebreaker, score.UserID)
	}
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
	if err := cmp.Or(j.Board.CheckTiebreakers(score.Tiebreakers), entry.Details.Validate()); err != nil {
		return entry, nil, err
	}
	if err := valid.Instant("time", at); err != nil {
		return entry, nil, TimeError{err}
	}
	plan := j.Board.Plan(at)
	if plan.At != nil {
		entry.ReachedAt = *plan.At
	}
	if plan.Status != leaderboard.Open {
		return entry, nil, TimeError{j.closed(plan.Status, at)}
	}
	return entry, slices.DeleteFunc(plan.Stretches, func(s leaderboard.Stretch) bool { return !slices.Contains(periods, s.Period) }), nil
}

func (j Job) periods(ofScore leaderboard.Period) ([]leaderboard.Period, error) {
	if len(j.Board.Periods) == 1 {
		ofScore = "" // there is nothing to choose, so a week's ranking can start an all-time board
	}
	only := cmp.Or(j.Period, ofScore)
	if only == "" {
		return j.Board.Periods, nil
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
