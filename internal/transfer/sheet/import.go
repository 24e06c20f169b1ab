package sheet

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/transfer/bulk"
)

// Format settles what a file leaves open. Only Zone is required.
type Format struct {
	Columns Columns
	Decimal Decimal
	Dates   DateOrder
	// Zone is that of times with no offset.
	Zone *time.Location
}

// Read calls visit with the score of each row. Its errors, also those of visit, name the line.
func (f Format) Read(from io.Reader, visit func(bulk.Score) error) error {
	text := transform.NewReader(from, unicode.BOMOverride(transform.Nop))
	lines := bufio.NewReaderSize(lineFeeds{bufio.NewReader(text)}, 64<<10)
	h, err := findHeader(lines, f.Columns)
	if err != nil {
		return err
	}
	t := table{Format: f, header: h, numbers: numbers{given: f.Decimal, pointByDefault: h.delimiter == ','}}
	for rows := newReader(lines, h.delimiter); ; {
		cells, err := rows.Read()
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			return fmt.Errorf("line %d: %w", h.line+malformed.StartLine, malformed.Err)
		} else if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if !slices.ContainsFunc(cells, filled) {
			continue
		}
		score, err := t.score(cells)
		if err == nil {
			err = visit(score)
		}
		if err != nil {
			line, _ := rows.FieldPos(0)
			return fmt.Errorf("line %d: %w", h.line+line, err)
		}
	}
}

// lineFeeds turns the lone CR of "Macintosh CSV" into LF. To encoding/csv, such a file is one line.
type lineFeeds struct{ from *bufio.Reader }

func (l lineFeeds) Read(p []byte) (int, error) {
	n, err := l.from.Read(p)
	for i, b := range p[:n] {
		if b != '\r' {
			continue
		}
		next := p[i+1 : n]
		if len(next) == 0 {
			next, _ = l.from.Peek(1)
		}
		if len(next) == 0 || next[0] != '\n' {
			p[i] = '\n'
		}
	}
	return n, err
}

func filled(cell string) bool { return strings.TrimSpace(cell) != "" }

// table reads the rows under one header.
type table struct {
	Format
	*header
	numbers numbers
}

func (t *table) score(cells []string) (score bulk.Score, err error) {
	if len(cells) > t.width && slices.ContainsFunc(cells[t.width:], filled) {
		return score, fmt.Errorf("it has more cells than the header's %d: put quotes around a value that holds %q", t.width, t.delimiter)
	}
	raw := func(column int) string {
		if column < 0 || column >= len(cells) {
			return ""
		}
		return cells[column]
	}
	cell := func(column int) string { return strings.TrimSpace(raw(column)) }

	score.UserID, err = readID(raw(t.user))
	if err != nil {
		return score, err
	}
	score.Score, err = t.numbers.read(cell(t.header.score))
	if err != nil {
		return score, fmt.Errorf("score %.64q %w", cell(t.header.score), err)
	}
	if text := cell(t.time); text != "" {
		at, err := ParseTime(text, t.Zone, t.Dates)
		if err != nil {
			return score, fmt.Errorf("time %.64q %w", text, err)
		}
		score.At = &at
	}
	score.Period = leaderboard.Period(strings.ToUpper(cell(t.period)))
	return score, nil
}
