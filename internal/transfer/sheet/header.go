package sheet

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
)

// maxTitleLines is how far down the header is looked for.
const maxTitleLines = 50

// Columns names the columns to read. One that is "" is found by its usual names.
type Columns struct{ User, Score, Time string }

// header is where a table starts, and where its columns are: -1 for one that it lacks.
type header struct {
	line                      int
	delimiter                 rune
	width                     int
	user, score, time, period int
}

// findHeader reads up to the first line that names a user and a score column.
func findHeader(lines *bufio.Reader, chosen Columns) (*header, error) {
	for number := 1; number <= maxTitleLines; number++ {
		line, err := lines.ReadSlice('\n')
		if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) {
			return nil, err
		}
		for _, delimiter := range ",;\t|" {
			cells, _ := newReader(strings.NewReader(string(line)), delimiter).Read() // a title need not be CSV
			if h, err := chosen.match(cells); err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			} else if h != nil {
				h.line, h.delimiter = number, delimiter
				return h, nil
			}
		}
	}
	return nil, fmt.Errorf("none of the first %d lines is a header with a user and a score column, such as user,score,time: "+
		"add one, or name your columns with --user-column and --score-column", maxTitleLines)
}

func newReader(from io.Reader, delimiter rune) *csv.Reader {
	reader := csv.NewReader(from)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = delimiter, -1, true
	reader.TrimLeadingSpace = delimiter != '\t' // which would swallow empty cells
	return reader
}

// match returns nil if the cells are no header.
func (c Columns) match(cells []string) (*header, error) {
	find := func(chosen string, usual ...string) (found []int) {
		for i, cell := range cells {
			name := plainName(cell)
			taken := name == plainName(c.User) || name == plainName(c.Score) || name == plainName(c.Time)
			if chosen != "" && name == plainName(chosen) || chosen == "" && !taken && slices.Contains(usual, name) {
				found = append(found, i)
			}
		}
		return found
	}
	users, scores := find(c.User, "user", "userid", "player", "playerid", "member"), find(c.Score, "score", "points")
	times := find(c.Time, "time", "reachedat", "at", "date", "datetime", "timestamp")
	if users == nil || scores == nil {
		return nil, nil
	}
	if c.Time != "" && times == nil {
		return nil, fmt.Errorf("the header has no column %q", c.Time)
	}
	for i, found := range [][]int{users, scores, times} {
		if role := []string{"user", "score", "time"}[i]; len(found) > 1 {
			return nil, fmt.Errorf("both %q and %q could be the %s: remove one, or choose with --%[3]s-column", cells[found[0]], cells[found[1]], role)
		}
	}
	h := &header{user: users[0], score: scores[0], time: append(times, -1)[0], period: append(find("", "period"), -1)[0]}
	for h.width = len(cells); strings.TrimSpace(cells[h.width-1]) == ""; {
		h.width--
	}
	return h, nil
}

// plainName makes "User ID", "user_id" and "userId" one name.
func plainName(cell string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, cell)
}
