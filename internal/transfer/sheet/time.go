package sheet

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// DateOrder says whether the day or the month comes first in a date such as 03/04/2026.
type DateOrder string

// The values of --dates. With neither, a date must speak for itself.
const (
	DayFirst   DateOrder = "dmy"
	MonthFirst DateOrder = "mdy"
)

var (
	// dateAndClock splits upper-case text into its date, its time of day and its offset.
	dateAndClock   = regexp.MustCompile(`^(.+?)(?:(?:T|,? +)(\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]M)?) ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?$`)
	dateSeparators = regexp.MustCompile(`[-/., ]+`)
	dayNumber      = regexp.MustCompile(`^\d{5}([.,]\d+)?$`)
	unixTime       = regexp.MustCompile(`^(\d{10}|\d{13})$`)

	plainDates   = []string{"2006 1 2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2 Jan 06", "20060102"}
	orderedDates = map[DateOrder][]string{DayFirst: {"2 1 2006", "2 1 06"}, MonthFirst: {"1 2 2006", "1 2 06"}}
	clocks       = []string{"15:04:05", "15:04", "3:04:05PM", "3:04PM"}
	offsets      = []string{"Z07:00", "Z0700", "Z07", "MST"}

	errNoTime = errors.New("is not a date or time, such as 2026-03-31 22:00 or 2026-03-31T22:00:00Z")
)

// Calendar is a leaderboard's. It places the times that have no offset, and the dates that have no time.
type Calendar interface {
	Zone() *time.Location
	StartOfDay(date time.Time) time.Time
}

// ParseTime reads a time to the millisecond.
func ParseTime(text string, calendar Calendar, order DateOrder) (time.Time, error) {
	t, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t, err = parseTypedTime(strings.ToUpper(strings.Join(strings.Fields(text), " ")), calendar, order)
	}
	return t.UTC().Truncate(time.Millisecond), err
}

func parseTypedTime(text string, calendar Calendar, order DateOrder) (time.Time, error) {
	if unixTime.MatchString(text) {
		millis, err := strconv.ParseInt((text + "000")[:13], 10, 64)
		return time.UnixMilli(millis), err
	}
	if dayNumber.MatchString(text) {
		return time.Time{}, errors.New("looks like a spreadsheet's count of days: format that column as a date, and save again")
	}
	parts := dateAndClock.FindStringSubmatch(text)
	if parts == nil {
		return time.Time{}, errNoTime
	}
	date, err := parseDate(dateSeparators.ReplaceAllString(parts[1], " "), order)
	if err != nil {
		return date, err
	}
	if parts[2] == "" {
		return calendar.StartOfDay(date), nil
	}
	zone := calendar.Zone()
	clock, ok := parseAny(clocks, strings.ReplaceAll(parts[2], " ", ""))
	if ok && parts[3] != "" {
		var offset time.Time
		offset, ok = parseAny(offsets, parts[3])
		_, seconds := offset.Zone()
		zone = time.FixedZone("", seconds)
	}
	if !ok {
		return date, errNoTime
	}
	return localTime(date, clock, zone)
}

func parseDate(text string, order DateOrder) (time.Time, error) {
	if date, ok := parseAny(plainDates, text); ok {
		return date, nil
	}
	dayFirst, isDayFirst := parseAny(orderedDates[DayFirst], text)
	monthFirst, isMonthFirst := parseAny(orderedDates[MonthFirst], text)
	readsBothWays := isDayFirst && isMonthFirst && !dayFirst.Equal(monthFirst)
	lastPart := text[strings.LastIndex(text, " ")+1:]
	hasShortYear := len(lastPart) == 2 // which could as well be the first part
	switch {
	case !isDayFirst && !isMonthFirst:
		return time.Time{}, errNoTime
	case order == "" && (readsBothWays || hasShortYear):
		return time.Time{}, errors.New("is ambiguous: add --dates dmy if the day comes first, or --dates mdy if the month does")
	case isDayFirst && order != MonthFirst:
		return dayFirst, nil
	case isMonthFirst && order != DayFirst:
		return monthFirst, nil
	}
	return time.Time{}, fmt.Errorf("is not a date in the order %s", order)
}

func parseAny(layouts []string, text string) (time.Time, bool) {
	for _, layout := range layouts {
		if t, err := time.ParseInLocation(layout, text, time.UTC); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

// localTime refuses a time that the zone's clocks skip or show twice.
func localTime(date, clock time.Time, zone *time.Location) (time.Time, error) {
	t := time.Date(date.Year(), date.Month(), date.Day(), clock.Hour(), clock.Minute(), clock.Second(), clock.Nanosecond(), zone)
	shows := func(t time.Time) bool { return t.Hour() == clock.Hour() && t.Minute() == clock.Minute() }
	if !shows(t) || shows(t.Add(time.Hour)) || shows(t.Add(-time.Hour)) {
		return t, fmt.Errorf("is ambiguous, as the clocks of %s change then: add its offset, such as +01:00", zone)
	}
	return t, nil
}
