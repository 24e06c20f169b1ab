package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// tiebreakerPrefix starts a heading that can only be a tiebreaker's, as in "tiebreaker:time".
var tiebreakerPrefix = regexp.MustCompile(`(?i)^tiebreaker *: *`)

// tiebreakerHeading is a tiebreaker's name, with the prefix if it could be taken
// for another column of an export, or would not fit on the header's one line.
func tiebreakerHeading(name string) string {
	plain := plainName(name)
	if slices.Contains(firstHeadings, plain) || plain == segmentsHeading || tiebreakerPrefix.MatchString(name) ||
		strings.ContainsFunc(name, unicode.IsControl) {
		return prefixedHeading(name)
	}
	return name
}

func prefixedHeading(name string) string {
	quoted := strconv.Quote(name)
	if quoted != `"`+name+`"` || name != strings.TrimSpace(name) {
		name = quoted
	}
	return "tiebreaker:" + name
}

// readHeading returns the name that a heading would give a tiebreaker.
func readHeading(cell string) (name string, prefixed bool) {
	name, _ = unguard(cell)
	prefix := tiebreakerPrefix.FindString(name)
	if prefix == "" {
		return name, false
	}
	name = name[len(prefix):]
	if unquoted, err := strconv.Unquote(name); err == nil && strings.HasPrefix(name, `"`) {
		return unquoted, true
	}
	return name, true
}

// findTiebreaker returns the columns that name a tiebreaker best: with the prefix rather than
// without, and then exactly rather than by a plain name. No column fits two tiebreakers.
func (c Columns) findTiebreaker(cells []string, name string) []int {
	plain := plainName(name)
	exactOnly := plain == "" || slices.ContainsFunc(c.Tiebreakers, func(other string) bool { return other != name && plainName(other) == plain })
	for _, way := range []struct{ prefixed, exact bool }{{true, true}, {true, exactOnly}, {false, true}, {false, exactOnly}} {
		found := indexes(cells, func(cell string) bool {
			heading, prefixed := readHeading(cell)
			if prefixed != way.prefixed || plainName(cell) != "" && c.taken(cell) {
				return false
			}
			return heading == name || !way.exact && plainName(heading) == plain
		})
		if found != nil {
			return found
		}
	}
	return nil
}

// withoutTiebreakers blanks the headings that name a tiebreaker, so that they can have no other role.
func (c Columns) withoutTiebreakers(cells []string) []string {
	others := slices.Clone(cells)
	for _, name := range c.Tiebreakers {
		for _, column := range c.findTiebreaker(cells, name) {
			others[column] = ""
		}
	}
	return others
}

// tiebreakerColumns returns the one column of each tiebreaker.
func (c Columns) tiebreakerColumns(line candidate) (columns []int, err error) {
	for _, name := range c.Tiebreakers {
		switch found := c.findTiebreaker(line.cells, name); len(found) {
		case 0:
			return nil, fmt.Errorf("the header has no column for the tiebreaker %q: add one called %q", name, tiebreakerHeading(name))
		case 1:
			columns = append(columns, found[0])
		default:
			return nil, fmt.Errorf("both %.64q and %.64q could be the tiebreaker %q: remove one, or call only the right one %q",
				line.name(found[0]), line.name(found[1]), name, prefixedHeading(name))
		}
	}
	return columns, nil
}

// contested explains a header whose only column for a role also names a tiebreaker.
func (r role) contested(heading string) error {
	return fmt.Errorf("%.64q could be the %s or a tiebreaker: give each a column, and call the tiebreaker's %q, or choose with --%[2]s-column",
		heading, r.name, prefixedHeading(heading))
}
