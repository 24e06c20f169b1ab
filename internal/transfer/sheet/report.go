package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// maxPlaceholders is how many different cells a report shows of the rows that were skipped.
const maxPlaceholders = 20

// Report lists what Read guessed, converted or skipped, for the user to check.
type Report struct {
	// Guessed has the user and the score column, if either has only a fallback name.
	Guessed *Columns
	// Durations counts the scores and tiebreakers that were read as seconds.
	Durations     int
	FirstDuration Duration
	// Unscored counts the rows that were skipped, and Placeholders has the first few cells that they had for a score.
	Unscored     int
	Placeholders []Placeholder
}

// Duration is a cell, and how it was read.
type Duration struct {
	Text    string
	Seconds float64
}

// Placeholder is what some rows have in place of a score, such as DNF or nothing.
type Placeholder struct {
	Text            string
	Rows, FirstLine int
}

// status starts a cell such as "DNF (lap 3)", whose digits are no score.
var status = regexp.MustCompile(`(?i)^(DNF|DNS|DSQ|DQ)\b`)

// unscored is true of a cell that cannot be a mistyped number.
func unscored(cell string) bool {
	return !strings.ContainsFunc(cell, unicode.IsNumber) || status.MatchString(cell)
}

func (r *Report) skip(cell string, line int) {
	r.Unscored++
	if i := slices.IndexFunc(r.Placeholders, func(p Placeholder) bool { return p.Text == cell }); i >= 0 {
		r.Placeholders[i].Rows++
	} else if len(r.Placeholders) < maxPlaceholders {
		r.Placeholders = append(r.Placeholders, Placeholder{Text: cell, Rows: 1, FirstLine: line})
	}
}

func (r *Report) addDuration(cell string, seconds float64) {
	if r.Durations == 0 {
		r.FirstDuration = Duration{Text: cell, Seconds: seconds}
	}
	r.Durations++
}
