package sheet

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"
)

const (
	// maxTitleLines is how far down the header is looked for.
	maxTitleLines = 50
	// maxListed is how many columns a message lists.
	maxListed = 40
)

// header is where a table starts, and where its columns are: -1 for one that it lacks.
type header struct {
	candidate
	width                     int
	user, score, time, period int
	segments                  int
	tiebreakers               []int
	// guessed is true if the user or the score has only a fallback name.
	guessed bool
}

// candidate is one line, split at one delimiter.
type candidate struct {
	line      int
	delimiter rune
	cells     []string
}

// findHeader returns the first line that names a user and a score column, and the text below it.
func findHeader(from *bufio.Reader, chosen Columns) (*header, io.Reader, error) {
	lines, err := firstLines(from)
	if err != nil {
		return nil, nil, err
	}
	// The usual names are tried on every line first, or a title such as "Team,Total" would hide the header.
	for _, guess := range []bool{false, true} {
		for c := range candidates(lines) {
			h, err := chosen.match(c, guess)
			if err != nil {
				return nil, nil, c.refuse(err)
			}
			if h != nil {
				return h, io.MultiReader(strings.NewReader(strings.Join(lines[h.line:], "")), from), nil
			}
		}
	}
	return nil, nil, noHeader(lines, chosen)
}

func firstLines(from *bufio.Reader) (lines []string, err error) {
	for range maxTitleLines {
		line, err := from.ReadSlice('\n')
		if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
			return nil, err
		}
		lines = append(lines, string(line))
	}
	return lines, nil
}

func candidates(lines []string) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for i, line := range lines {
			for _, delimiter := range ",;\t|" {
				cells, _ := newReader(strings.NewReader(line), delimiter).Read() // a title need not be CSV
				if !yield(candidate{line: i + 1, delimiter: delimiter, cells: cells}) {
					return
				}
			}
		}
	}
}

func newReader(from io.Reader, delimiter rune) *csv.Reader {
	reader := csv.NewReader(from)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = delimiter, -1, true
	reader.TrimLeadingSpace = delimiter != '\t' // which would swallow empty cells
	return reader
}

// noHeader says what the likeliest line lacks. That is the line with the most
// words, since a title has fewer cells than a header, and a row has numbers.
func noHeader(lines []string, chosen Columns) error {
	var likeliest candidate
	for c := range candidates(lines) {
		if c.words() > likeliest.words() {
			likeliest = c
		}
	}
	if err := chosen.lacking(likeliest.cells); err != nil {
		return likeliest.refuse(err)
	}
	err := fmt.Errorf("none of the first %d lines is a header with a user and a score column, such as user,score,time: "+
		"add one, or name your columns with --user-column and --score-column", maxTitleLines)
	if likeliest.cells == nil {
		return err
	}
	return fmt.Errorf("%w; line %d has %s", err, likeliest.line, likeliest.list())
}

// words counts the cells that hold a letter.
func (c candidate) words() (count int) {
	for _, cell := range c.cells {
		if strings.ContainsFunc(cell, unicode.IsLetter) {
			count++
		}
	}
	return count
}

func (c candidate) refuse(cause error) error {
	return fmt.Errorf("line %d: %w; the columns are %s", c.line, cause, c.list())
}

func (c candidate) list() string {
	var names []string
	for _, cell := range c.cells {
		if filled(cell) {
			names = append(names, fmt.Sprintf("%.64q", strings.TrimSpace(cell)))
		}
	}
	if len(names) > maxListed {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxListed], ", "), len(names)-maxListed)
	}
	return strings.Join(names, ", ")
}

// name is a column's heading.
func (c candidate) name(column int) string { return strings.TrimSpace(c.cells[column]) }
