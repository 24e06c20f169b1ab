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
	Period periodFlag `env:"-" placeholder:"PERIOD" help:"Set only this period: all_time, daily, weekly or monthly. Without it, a score counts toward each."`
	At     string     `env:"-" placeholder:"TIME" help:"When scores that have no time were made. Without it, now."`
	DryRun bool       `env:"-" help:"Check and count, and write nothing."`
}

func (f scoreFlags) set(ctx context.Context, j dataJob, id string, source func(*leaderboard.Board) bulk.Source) (string, error) {
	board, err := j.board(ctx, id)
	if err != nil {
		return "", err
	}
	job := bulk.Job{Store: j.store.Boards, Board: board, Period: f.Period.period(), DryRun: f.DryRun, Meter: j.meter}
	job.At, err = parseAt(f.At, board)
	if err != nil {
		return "", err
	}
	tally, err := job.Run(ctx, source(board))
	scores := archive.Plural(tally.Scores, "score", "scores")
	if tally.Undated > 0 {
		scores += fmt.Sprintf(" (%d with no time)", tally.Undated)
	}
	summary := fmt.Sprintf("Read %s for %q, and changed %s.", scores, id, archive.Plural(tally.Changed, "entry", "entries"))
	if f.DryRun {
		summary = fmt.Sprintf("Dry run: %s for %q passed the checks, and nothing was written.", scores, id)
	}
	return summary + leftOut(tally.Expired, "score whose periods have expired", "scores whose periods have expired") +
		leftOut(tally.Banned, "entry of a banned user", "entries of banned users") + scoreNotes(tally), err
}
