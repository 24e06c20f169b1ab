// Package sheet writes rankings as CSV, and reads scores from CSV as people and spreadsheets save it.
package sheet

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"
)

var (
	// shortened is how a spreadsheet saves a long number, with its last digits lost.
	shortened = regexp.MustCompile(`^[+-]?\d([.,]\d+)?E\+\d+$`)
	// total labels the row that sums a column, and would win every prize.
	total = regexp.MustCompile(`(?i)^((grand |sub)?totals?|sum):?$`)

	// A spreadsheet that splits on semicolons or tabs ignores the quotes of a
	// comma-separated row, so it starts a cell after each, and after a line break.
	innerFormula = regexp.MustCompile(`([;\t\r\n])([\pZ"]*[=+@'-])`)
	innerGuard   = regexp.MustCompile(`([;\t\r\n])'([\pZ"]*[=+@'-])`)
)

// needsGuard is true of text that a spreadsheet would run, or that an import would not return as it is.
func needsGuard(text string) bool {
	return strings.IndexAny(text, "=+-@'") == 0 || text != strings.TrimSpace(text) || shortened.MatchString(text) || total.MatchString(text)
}

// guard puts an apostrophe, which makes any cell text, wherever a cell could start and needs one.
func guard(text string) string {
	text = innerFormula.ReplaceAllString(text, "$1'$2")
	if needsGuard(text) {
		return "'" + text
	}
	return text
}

// unguard undoes guard, and drops the spaces around text that did not start with its apostrophe.
func unguard(cell string) (text string, guarded bool) {
	cell = innerGuard.ReplaceAllString(cell, "$1$2")
	if text, cut := strings.CutPrefix(cell, "'"); cut && needsGuard(text) {
		return text, true
	}
	return strings.TrimSpace(cell), false
}

// readID reads a user's id, and refuses an unguarded one that is probably no id.
func readID(cell string) (string, error) {
	switch id, guarded := unguard(cell); {
	case guarded:
		return id, nil
	case !utf8.ValidString(id):
		return "", fmt.Errorf("user %.140q is not UTF-8: save the file as CSV UTF-8", id)
	case shortened.MatchString(id):
		return "", fmt.Errorf("user %.140q looks like a long id that a spreadsheet has shortened: "+
			"format that column as text and fill it again, or write '%.140s in the file if that is the whole id", id, id)
	case total.MatchString(id):
		return "", fmt.Errorf("user %q looks like a row of totals: remove it, or write '%[1]s if it is a user", id)
	default:
		return id, nil
	}
}
