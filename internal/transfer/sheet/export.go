package sheet

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/topmost/topmost/internal/fault/valid"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/transfer"
	"github.com/topmost/topmost/profiles"
	"github.com/topmost/topmost/redisstore/boards"
)

const timeLayout = "2006-01-02T15:04:05.000Z"

// firstHeadings start every export. The tiebreakers and the segments follow them.
var firstHeadings = []string{"rank", "user", "name", "score", "time", "period"}

// Export is the job of writing one ranking with its users' names.
type Export struct {
	Store     *boards.Store
	Profiles  *profiles.Store
	Standings *leaderboard.Standings
	Meter     *transfer.Meter
}

// Run writes a header and the rows, best first, and returns how many rows there were.
func (e Export) Run(ctx context.Context, to io.Writer) (count int, err error) {
	out := csv.NewWriter(to)
	if err := out.Write(headings(e.Standings.Board.Settings)); err != nil {
		return 0, err
	}
	e.Meter.Start("Exporting entries")
	request := leaderboard.PageRequest{Size: valid.MaxCount}
	for {
		reading := &leaderboard.Reading{Standings: e.Standings, Questions: []leaderboard.Question{request.Question()}}
		e.Store.Read(ctx, reading)
		if reading.Err != nil {
			return count, reading.Err
		}
		page := reading.Answers[0]
		rows, err := e.rows(ctx, page.Entries)
		if err != nil {
			return count, err
		}
		count += len(rows)
		e.Meter.Add(len(rows))
		if err := out.WriteAll(rows); err != nil || !page.HasNext {
			return count, err
		}
		request.After = &page.Entries[len(page.Entries)-1].Place
	}
}

// RunResults is Run for the results of final standings.
func (e Export) RunResults(ctx context.Context, to io.Writer, results *leaderboard.Results) (count int, err error) {
	rows, err := e.rows(ctx, results.Entries)
	if err != nil {
		return 0, err
	}
	return len(rows), csv.NewWriter(to).WriteAll(slices.Insert(rows, 0, headings(e.Standings.Board.Settings)))
}

func (e Export) rows(ctx context.Context, entries []leaderboard.Entry) ([][]string, error) {
	ids := make([]string, len(entries))
	for i, entry := range entries {
		ids[i] = entry.UserID
	}
	rows := make([][]string, len(entries))
	for i, profile := range e.Profiles.Users(ctx, ids, true) {
		if profile.Err != nil {
			return nil, fmt.Errorf("cannot read the name of user %q: %w", ids[i], profile.Err)
		}
		var name string
		if profile.Card != nil && profile.Card.Name != nil {
			name = *profile.Card.Name
		}
		rows[i] = cellsOf(e.Standings, entries[i], name)
	}
	return rows, nil
}

func headings(board *leaderboard.Settings) []string {
	cells := slices.Clone(firstHeadings)
	for _, tiebreaker := range board.Tiebreakers {
		cells = append(cells, guard(tiebreakerHeading(tiebreaker.Name)))
	}
	return append(cells, segmentsHeading)
}

func cellsOf(st *leaderboard.Standings, entry leaderboard.Entry, name string) []string {
	cells := []string{
		strconv.Itoa(entry.Rank), guard(entry.UserID), guard(name), leaderboard.FormatNumber(entry.Score), entry.ReachedAt.Format(timeLayout), string(st.Period),
	}
	for _, tiebreaker := range entry.Tiebreakers {
		cells = append(cells, leaderboard.FormatNumber(tiebreaker))
	}
	return append(cells, segmentsCell(entry.Segments))
}
