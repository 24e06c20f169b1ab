package sheet

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/topmost/topmost/internal/transfer/bulk"
)

// Format settles what a file leaves open. Only Calendar is required.
type Format struct {
	Columns  Columns
	Decimal  Decimal
	Dates    DateOrder
	Calendar Calendar
	// SkipUnscored leaves out the rows that have no score, such as DNF, which are otherwise refused.
	SkipUnscored bool
}

// Read calls visit with the score of each row. Its errors, also those of visit, name the line.
func (f Format) Read(from io.Reader, visit func(bulk.Score) error) (Report, error) {
	text := transform.NewReader(from, unicode.BOMOverride(transform.Nop))
	h, body, err := findHeader(bufio.NewReaderSize(lineFeeds{bufio.NewReader(text)}, 64<<10), f.Columns)
	if err != nil {
		return Report{}, err
	}
	t := table{Format: f, header: h, numbers: numbers{given: f.Decimal, pointByDefault: h.delimiter == ','}, gaps: make([]gaps, len(h.cells))}
	if h.guessed {
		t.report.Guessed = &Columns{User: h.name(h.user), Score: h.name(h.score)}
	}
	rows := newReader(body, h.delimiter)
	for {
		cells, err := rows.Read()
		if malformed, ok := errors.AsType[*csv.ParseError](err); ok {
			return Report{}, fmt.Errorf("line %d: %w", h.line+malformed.StartLine, malformed.Err)
		}
		if errors.Is(err, io.EOF) {
			return t.report, nil
		}
		if err != nil {
			return Report{}, err
		}
		if !slices.ContainsFunc(cells, filled) {
			continue
		}
		below, _ := rows.FieldPos(0)
		if err := t.read(cells, h.line+below, visit); err != nil {
			return Report{}, fmt.Errorf("line %d: %w", h.line+below, err)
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
