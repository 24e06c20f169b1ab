package boards

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/redisconn"
)

var errBadRow = errors.New("a row of its results cannot be read")

// resultsPage is some neighbouring positions of results, from lib/results.lua. Redis only finds its parts, and Go puts them together.
type resultsPage struct {
	// Steady has the entries that are their own rows, which fill the positions after its Index that nobody has left.
	// With FIRST_TO_REACH it has no FirstRank.
	Steady run
	// Left has the sort key and position of each entry that has left one of these positions, as in lib/drift.lua.
	Left   []string
	Stored redisconn.Flat[storedRow]
	// Hidden lists those of the rows' users who are.
	Hidden []string
}

type storedRow struct {
	Position int
	Text     string
	Tiers    *storedTiers
}

// rows returns all of them in order, hidden users' too.
func (p *resultsPage) rows(board *leaderboard.Board) ([]leaderboard.Entry, error) {
	rows, err := p.Steady.entries(board, inWhole)
	if err != nil {
		return nil, err
	}
	p.place(board, rows)
	for _, stored := range p.Stored {
		row, err := stored.decode(board)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b leaderboard.Entry) int { return cmp.Compare(a.Position, b.Position) })
	return rows, nil
}

// place gives the steady entries their positions and ranks, for which those who have left still count.
func (p *resultsPage) place(board *leaderboard.Board, steady []leaderboard.Entry) {
	left := make(map[int]*leaderboard.Entry, len(p.Left))
	for _, member := range p.Left {
		entry := leftEntry(board, member)
		left[entry.Position] = entry
	}
	var above *leaderboard.Entry
	for position := p.Steady.Index + 1; len(steady) > 0; position++ {
		entry, hasLeft := left[position]
		if !hasLeft {
			entry, steady = &steady[0], steady[1:]
			entry.Position = position
		}
		switch {
		case above != nil:
			entry.Rank = board.Ties.RankBelow(above, entry)
		case hasLeft:
			continue // ranks are known from the first steady entry on
		default:
			entry.Rank = cmp.Or(p.Steady.FirstRank, position)
		}
		above = entry
	}
}

// leftEntry reads what drift.leave wrote: a byte, the sort key and the position.
func leftEntry(board *leaderboard.Board, member string) *leaderboard.Entry {
	entry, sortKey := new(leaderboard.Entry), member[1:]
	entry.Score = board.Order.Flip(sortableNumber(sortKey))
	for i, tiebreaker := range board.Tiebreakers {
		entry.Tiebreakers = append(entry.Tiebreakers, tiebreaker.Order.Flip(sortableNumber(sortKey[(1+i)*numberBytes:])))
	}
	entry.Position = int(bigEndian(sortKey[(1+len(board.Tiebreakers))*numberBytes:]))
	return entry
}

// page withholds the rows of hidden users.
func (p *resultsPage) page(board *leaderboard.Board) (page leaderboard.Page, _ error) {
	rows, err := p.rows(board)
	slices.Sort(p.Hidden)
	page.Entries = rows[:0]
	for _, row := range rows {
		if _, isHidden := slices.BinarySearch(p.Hidden, row.UserID); isHidden {
			page.Withheld = append(page.Withheld, row.Position)
		} else {
			page.Entries = append(page.Entries, row)
		}
	}
	return page, err
}

// decode reads what results.store wrote.
func (r storedRow) decode(board *leaderboard.Board) (leaderboard.Entry, error) {
	lead := leadBytes(board)
	lines := strings.SplitN(r.Text, "\n", 4)
	if len(lines) < 4 || len(lines[3]) < lead {
		return leaderboard.Entry{}, errBadRow
	}
	rank, rankErr := strconv.Atoi(lines[1])
	score, scoreErr := strconv.ParseFloat(lines[2], 64)
	if rankErr != nil || scoreErr != nil {
		return leaderboard.Entry{}, errBadRow
	}
	stored := storedEntry{Member: lines[3][:lead] + lines[0], Score: score, Details: &storedDetails{Tiers: r.Tiers}}
	segments, metadata, hasMetadata := strings.Cut(lines[3][lead:], "\x00")
	if segments != "" {
		stored.Details.Segments = &segments
	}
	if hasMetadata {
		stored.Details.Metadata = &metadata
	}
	entry, err := stored.decode(board, inWhole)
	entry.Position, entry.Rank = r.Position, rank
	return entry, err
}
