package sheet

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/topmost/topmost/internal/card"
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
	// BOM starts the output with a byte-order mark.
	BOM bool
}

// Run writes a header and the rows, best first, and returns how many rows there were.
func (e Export) Run(ctx context.Context, to io.Writer) (count int, err error) {
	e.Meter.Start("Reading entries")
	entries, err := e.Store.WholeRanking(ctx, e.Standings, e.Meter.Add)
	if err != nil {
		return 0, err
	}
	return e.Write(ctx, to, entries)
}

// Write is Run for entries that have been read, such as the results of final standings.
func (e Export) Write(ctx context.Context, to io.Writer, entries iter.Seq[leaderboard.Entry]) (count int, err error) {
	out, err := e.begin(to, headings(e.Standings.Board.Settings))
	if err != nil {
		return 0, err
	}
	var page []leaderboard.Entry
	for entry := range entries {
		page = append(page, entry)
		count++
		if len(page) < valid.MaxCount {
			continue
		}
		if err := e.writePage(ctx, out, page); err != nil {
			return count, err
		}
		page = page[:0]
	}
	return count, e.writePage(ctx, out, page)
}

// begin writes the header.
func (e Export) begin(to io.Writer, header []string) (*csv.Writer, error) {
	e.Meter.Start("Writing rows")
	if e.BOM {
		header[0] = "\ufeff" + header[0]
	}
	out := csv.NewWriter(to)
	return out, out.WriteAll([][]string{header})
}

func (e Export) writePage(ctx context.Context, out *csv.Writer, entries []leaderboard.Entry) error {
	ids := make([]string, len(entries))
	for i, entry := range entries {
		ids[i] = entry.UserID
	}
	return e.writeNamed(out, "user", ids, e.Profiles.Users(ctx, ids, true), func(i int, name string) []string {
		return cellsOf(e.Standings, entries[i], name)
	})
}

// writeNamed writes a row for each of some users or teams, whose profiles have been looked up.
func (e Export) writeNamed(out *csv.Writer, noun string, ids []string, found []card.Lookup, cells func(i int, name string) []string) error {
	rows := make([][]string, len(ids))
	for i, profile := range found {
		if profile.Err != nil {
			return fmt.Errorf("cannot read the name of %s %q: %w", noun, ids[i], profile.Err)
		}
		var name string
		if profile.Card != nil && profile.Card.Name != nil {
			name = *profile.Card.Name
		}
		rows[i] = cells(i, name)
	}
	e.Meter.Add(len(rows))
	return out.WriteAll(rows)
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
