package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/transfer/bulk"
	"github.com/topmost/topmost/internal/transfer/sheet"
)

// periodFlag is the name of a period, in upper or lower case.
type periodFlag string

func (p periodFlag) period() leaderboard.Period {
	return leaderboard.Period(strings.ToUpper(strings.ReplaceAll(string(p), "-", "_")))
}

func parseAt(text string, board *leaderboard.Board) (*time.Time, error) {
	if text == "" {
		return nil, nil
	}
	at, err := sheet.ParseTime(text, board.Settings, "")
	if err != nil {
		return nil, fmt.Errorf("--at %q is not a time such as 2026-03-31, \"2026-03-31 22:00\" or 2026-03-31T22:00:00Z", text)
	}
	return &at, nil
}

// scoreFlags say where scores from outside go.
type scoreFlags struct {
	Period periodFlag `env:"-" placeholder:"PERIOD" help:"The period to set, if the leaderboard has several: all_time, daily, weekly, monthly, season, or each for all of those."`
	At     string     `env:"-" placeholder:"TIME" help:"When scores that have no time were made. Without it, now."`
	DryRun bool       `env:"-" help:"Check and count, and write nothing."`
}

// job is where the flags send the scores of a leaderboard.
func (f scoreFlags) job(ctx context.Context, j dataJob, id string) (bulk.Job, error) {
	board, err := j.board(ctx, id)
	if err != nil {
		return bulk.Job{}, err
	}
	at, err := parseAt(f.At, board)
	return bulk.Job{Store: j.store.Boards, Board: board, Period: f.Period.period(), At: at, DryRun: f.DryRun, Meter: j.meter}, err
}

// setScores runs a job, and returns its summary.
func setScores(ctx context.Context, job bulk.Job, source bulk.Source) (string, error) {
	tally, err := job.Run(ctx, source)
	scores := archive.Plural(tally.Scores, "score", "scores")
	if tally.Undated > 0 {
		scores += fmt.Sprintf(" (%d with no time)", tally.Undated)
	}
	summary := fmt.Sprintf("Read %s for %q, and changed %s.", scores, job.Board.ID, archive.Plural(tally.Changed, "entry", "entries"))
	if job.DryRun {
		summary = fmt.Sprintf("Dry run: %s for %q passed the checks, and nothing was written.", scores, job.Board.ID)
	}
	if job.Board.HasWindows() {
		summary += " ROLLING was left out, since a total does not say which days it came from."
	}
	return summary + leftOut(tally.Expired, "score whose periods have expired", "scores whose periods have expired") +
		leftOut(tally.Banned, "entry of a banned user", "entries of banned users") + scoreNotes(tally), err
}
