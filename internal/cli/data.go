package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/transfer"
	"github.com/topmost/topmost/internal/transfer/bulk"
	"github.com/topmost/topmost/internal/transfer/sheet"
)

// The flags of the data commands describe one run, so most have env:"-": a
// variable left in a shell must not turn an import into a dry run.

// dataJob is what a data command works with.
type dataJob struct {
	*backend
	meter *transfer.Meter
	log   *slog.Logger
}

// jobFunc does a data command's work, and returns its summary.
type jobFunc func(dataJob) (summary string, err error)

func (f storeFlags) runImport(ctx context.Context, streams Streams, work jobFunc) error {
	return f.runJob(ctx, streams, createNew, false, work)
}

// runExport refuses a store that was never written. That points to a mistyped flag,
// and its empty export would replace a good backup.
func (f storeFlags) runExport(ctx context.Context, streams Streams, printsData bool, work jobFunc) error {
	return f.runJob(ctx, streams, refuseNew, printsData, work)
}

// runJob opens the store for work, and prints its summary once the store has closed, and so saved.
func (f storeFlags) runJob(ctx context.Context, streams Streams, mode ifNew, printsData bool, work jobFunc) error {
	log := slog.New(slog.NewTextHandler(streams.Err, nil))
	b, err := f.open(ctx, log, mode)
	if err != nil {
		return err
	}
	report, meter := streams.Out, transfer.NewMeter(streams.Err)
	if printsData {
		report = streams.Err
		if transfer.IsTerminal(streams.Out) {
			meter = transfer.NewMeter(io.Discard) // on one terminal, the meter would be mixed with the data
		}
	}
	summary, err := work(dataJob{backend: b, meter: meter, log: log})
	meter.Clear()
	if err != nil && ctx.Err() != nil {
		err = errors.New("interrupted before the end; it is safe to repeat the command")
	}
	if err := errors.Join(err, b.close()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(report, "%s\nStore: %s\n", summary, b.description)
	return err
}

func (j dataJob) board(ctx context.Context, id string) (*leaderboard.Board, error) {
	board, err := j.store.Leaderboard(ctx, id)
	if err == nil && board == nil {
		err = fmt.Errorf("there is no leaderboard %q (store: %s)", id, j.description)
	}
	return board, err
}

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
	job := bulk.Job{Store: j.store, Board: board, Period: f.Period.period(), DryRun: f.DryRun, Meter: j.meter}
	job.At, err = parseAt(f.At, board)
	if err != nil {
		return "", err
	}
	result, err := job.Run(ctx, source(board))
	scores := archive.Plural(result.Scores, "score", "scores")
	if result.Undated > 0 {
		scores += fmt.Sprintf(" (%d with no time)", result.Undated)
	}
	summary := fmt.Sprintf("Read %s for %q, and changed %s.", scores, id, archive.Plural(result.Changed, "entry", "entries"))
	if f.DryRun {
		summary = fmt.Sprintf("Dry run: %s for %q passed the checks, and nothing was written.", scores, id)
	}
	return summary + leftOut(result.Expired, "score whose periods have expired", "scores whose periods have expired") +
		leftOut(result.Banned, "entry of a banned user", "entries of banned users") + scoreNotes(result), err
}

func leftOut(n int, one, many string) string {
	if n == 0 {
		return ""
	}
	return " Left out " + archive.Plural(n, one, many) + "."
}
