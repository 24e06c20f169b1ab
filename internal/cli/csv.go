package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/transfer/bulk"
	"github.com/topmost/topmost/internal/transfer/sheet"
	"github.com/topmost/topmost/internal/upstream"
	"github.com/topmost/topmost/profiles"
)

type csvCommands struct {
	Export csvExportCommand `cmd:"" help:"Print a ranking with names as CSV."`
	Import csvImportCommand `cmd:"" help:"Set scores from a CSV file."`
}

type csvExportCommand struct {
	ID         string     `arg:"" help:"The leaderboard."`
	Period     periodFlag `env:"-" placeholder:"PERIOD" help:"all_time, daily, weekly, monthly, season or rolling. Without it, the leaderboard's first."`
	At         string     `env:"-" placeholder:"TIME" help:"A date or time in the day, week, month or season to print. Without it, now."`
	PeriodsAgo int        `env:"-" placeholder:"N" help:"Step back this many days, weeks, months or seasons. A rolling window steps by days."`
	Segment    *string    `env:"-" xor:"ranking" placeholder:"SEGMENT" help:"Print the ranking within this segment, such as country:DE."`
	Results    bool       `env:"-" xor:"ranking" help:"Print the results of final standings: what to award prizes from."`
	Teams      bool       `env:"-" xor:"ranking" help:"Print the teams."`
	BOM        bool       `name:"bom" env:"-" help:"Start with a byte-order mark, which Excel needs to show all names rightly."`

	Store storeFlags `embed:"" group:"Store"`

	Profiles profileFlags `embed:"" group:"Profiles"`
}

func (c *csvExportCommand) Run(ctx context.Context, streams Streams) error {
	return c.Store.runExport(ctx, streams, true, func(j dataJob) (string, error) {
		standings, err := c.standings(ctx, j)
		if err != nil {
			return "", err
		}
		endpoint, err := c.Profiles.endpoint(j.log)
		if err != nil {
			return "", err
		}
		if endpoint != nil {
			endpoint.Wait = upstream.Timeout // a file has no later page that could show the names
		}
		job := sheet.Export{
			Store: j.store.Boards, Profiles: profiles.New(j.conn, j.keys, endpoint, nil, j.metrics), Standings: standings, Meter: j.meter, BOM: c.BOM,
		}
		var summary string
		err = printWhole(streams.Out, func(to io.Writer) (err error) {
			summary, err = c.export(ctx, job, to)
			return err
		})
		return summary, err
	})
}

func (c *csvExportCommand) export(ctx context.Context, job sheet.Export, to io.Writer) (summary string, _ error) {
	if c.Results {
		return exportResults(ctx, job, to)
	}
	which := job.Standings.Name
	if c.Teams {
		count, err := job.RunForTeams(ctx, to)
		return fmt.Sprintf("Exported %s of %q, %s.", archive.Plural(count, "team", "teams"), c.ID, which), err
	}
	if job.Standings.Segment != "" {
		which += fmt.Sprintf(", segment %q", job.Standings.Segment)
	}
	count, err := job.Run(ctx, to)
	return fmt.Sprintf("Exported %s of %q, %s.", archive.Plural(count, "entry", "entries"), c.ID, which), err
}

func (c *csvExportCommand) standings(ctx context.Context, j dataJob) (*leaderboard.Standings, error) {
	board, err := j.board(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	at, err := parseAt(c.At, board)
	if err != nil {
		return nil, err
	}
	period := cmp.Or(c.Period.period(), board.Periods[0])
	if err := valid.Between("--periods-ago", c.PeriodsAgo, 0, math.MaxInt32); err != nil {
		return nil, err
	}
	standings, err := board.StandingsIn(&period, at, &c.PeriodsAgo, c.Segment)
	if err == nil && standings == nil {
		err = fmt.Errorf("leaderboard %q has no %s standings for that time: they have expired, lie outside its dates, or are a window to come", c.ID, period)
	}
	return standings, err
}

type csvImportCommand struct {
	ID   string `arg:"" help:"The leaderboard."`
	File string `arg:"" help:"The file to read, or - for standard input."`

	Scores           scoreFlags      `embed:""`
	UserColumn       string          `env:"-" placeholder:"NAME" help:"The column of user ids, if it has an unusual name."`
	ScoreColumn      string          `env:"-" placeholder:"NAME" help:"The column of scores, likewise."`
	TimeColumn       string          `env:"-" xor:"time" placeholder:"NAME" help:"The column that says when each score was made, likewise."`
	NoTime           bool            `env:"-" xor:"time" help:"Ignore a column called time or date."`
	SegmentColumn    []string        `env:"-" sep:"none" placeholder:"[NAME=]HEADING" help:"A column of segments, such as Fleet. With country=Nat, a cell DE is country:DE. Can be repeated."`
	TiebreakerColumn []string        `env:"-" sep:"none" placeholder:"NAME=HEADING" help:"The column of a tiebreaker, if it has another name. Can be repeated."`
	LastRowWins      bool            `env:"-" help:"Where a user has several rows for the same standings, keep only the last."`
	LongestWins      bool            `env:"-" help:"Allow durations, such as 1:23.4, where the highest wins."`
	SkipUnscored     bool            `env:"-" help:"Leave out the rows whose score is blank, a dash or a word such as DNF."`
	Decimal          sheet.Decimal   `env:"-" default:"" enum:",point,comma" placeholder:"point|comma" help:"The decimal mark, for scores such as 1,234."`
	Dates            sheet.DateOrder `env:"-" default:"" enum:",dmy,mdy" placeholder:"dmy|mdy" help:"Day or month first, for dates such as 03/04/2026."`

	Store storeFlags `embed:"" group:"Store"`
}

func (c *csvImportCommand) Run(ctx context.Context, streams Streams) error {
	in, err := openInput(c.File, streams.In)
	if err != nil {
		return err
	}
	defer func() { _ = in.close() }() // it was only read, so a failure here loses nothing
	if err := in.hold(); err != nil {
		return err
	}
	return c.Store.runImport(ctx, streams, c.Scores.DryRun, func(j dataJob) (string, error) {
		job, err := c.Scores.job(ctx, j, c.ID)
		if err != nil {
			return "", err
		}
		job.LastRowWins = c.LastRowWins
		format, err := c.format(job.Board)
		if err != nil {
			return "", err
		}
		var report sheet.Report
		summary, err := setScores(ctx, job, func(emit func(bulk.Score) error) error {
			if err := in.rewind(); err != nil {
				return err
			}
			read, err := format.Read(in, emit)
			if err == nil {
				report = read
			}
			return err
		})
		return summary + sheetNotes(report), err
	})
}

func (c *csvImportCommand) format(board *leaderboard.Board) (sheet.Format, error) {
	format := sheet.Format{
		Columns: sheet.Columns{User: c.UserColumn, Score: c.ScoreColumn, Time: c.TimeColumn, NoTime: c.NoTime},
		Decimal: c.Decimal, Dates: c.Dates, Calendar: board.Settings, SkipUnscored: c.SkipUnscored,
		Order: board.Order, TiebreakerOrders: map[string]leaderboard.Order{}, LongestWins: c.LongestWins,
	}
	for _, tiebreaker := range board.Tiebreakers {
		format.Columns.Tiebreakers = append(format.Columns.Tiebreakers, tiebreaker.Name)
		format.TiebreakerOrders[tiebreaker.Name] = tiebreaker.Order
	}
	for _, choice := range c.TiebreakerColumn {
		if err := format.Columns.ChooseTiebreaker(choice); err != nil {
			return format, err
		}
	}
	for _, choice := range c.SegmentColumn {
		if err := format.Columns.ChooseSegment(choice); err != nil {
			return format, err
		}
	}
	return format, nil
}
