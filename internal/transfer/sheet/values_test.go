package sheet

import (
	"strconv"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/leaderboard"
)

// requireRead checks a value, or else the cause of its refusal.
func requireRead(t *testing.T, text, want, got string, err error) {
	t.Helper()
	if cause, refused := strings.CutPrefix(want, "!"); refused {
		require.ErrorContains(t, err, cause, text)
		return
	}
	require.NoError(t, err, text)
	require.Equal(t, want, got, text)
}

func TestNumbers(t *testing.T) {
	for given, cases := range map[Decimal]map[string]string{
		"": {
			"+5": "5", "9007199254740991": "9007199254740991", ".5": "0.5", "1,5": "1.5", "0,123": "0.123", "1234,567": "1234.567",
			"1,234,567": "1234567", "1.234.567": "1234567", "12,34,567": "1234567", "1 234,5": "1234.5", "1'234.5": "1234.5", "1\u00a0234": "1234",
			"1E-06": "0.000001", "1.25e2": "125",
			"1,234": "!ambiguous", "-12.500": "!ambiguous", "1.23457E+11": "!lost digits", "1,23457E+11": "!lost digits",
			"": "!not a number", "-": "!not a number", "NaN": "!not a number", "0x10": "!not a number", "1_000": "!not a number",
			"1,2,3": "!not a number", "1 2": "!not a number", "5%": "!not a number",
		},
		Point: {"1,234": "1234", "1.234": "1.234", "1,5": "!not a number"},
		Comma: {"1,234": "1.234", "1.234": "1234", "1.5": "!not a number"},
	} {
		for text, want := range cases {
			got, err := (&numbers{given: given}).read(text)
			requireRead(t, text, want, strconv.FormatFloat(got, 'f', -1, 64), err)
		}
	}
}

func TestDurations(t *testing.T) {
	for text, want := range map[string]string{
		"1:23.456": "83.456", "1:23,456": "83.456", "1:02:03": "3723", "0:59": "59", "1:30": "90", "00:00:07.10": "7.1",
		"75:30": "4530", "100:00:00": "360000", "1:08.54": "68.54",
		"1:60": "!or a duration", "1:5": "!or a duration", "1:75:00": "!or a duration", "1:23:456": "!or a duration",
		"1:02:03:04": "!or a duration", "-1:23": "!or a duration", "1:23.": "!or a duration", "1:02:03 AM": "!or a duration",
	} {
		got, err := new(numbers).read(text)
		requireRead(t, text, want, strconv.FormatFloat(got, 'f', -1, 64), err)
	}
}

func calendarOf(zone string) Calendar {
	settings := &leaderboard.Settings{
		ID: "b", Order: leaderboard.HighestFirst, Operator: leaderboard.Add, Ties: leaderboard.Shared,
		Periods: []leaderboard.Period{leaderboard.Daily}, TimeZone: zone,
	}
	if err := settings.Validate(); err != nil {
		panic(err)
	}
	return settings
}

func TestTimes(t *testing.T) {
	berlin := calendarOf("Europe/Berlin")
	const ten = "2026-03-04T10:00:00Z"
	for order, cases := range map[DateOrder]map[string]string{
		"": {
			ten: ten, "2026-03-04t10:00:00z": ten, "2026-03-04 11:00": ten, "2026/3/4 10:00:00 UTC": ten, "2026-03-04 12:00:00+02": ten,
			"2026-03-04T05:00:00-0500": ten, "4 Mar 2026 11:00": ten, "March 4, 2026, 11:00\u202fam": ten, "04-Mar-26 11:00": ten,
			"1772618400": ten, "1772618400000": ten, "2026-03-04 11:00:00,1239": "2026-03-04T10:00:00.123Z",
			"2026-07-01": "2026-06-30T22:00:00Z", "13/04/2026": "2026-04-12T22:00:00Z", "4/13/2026": "2026-04-12T22:00:00Z", "4/4/2026": "2026-04-03T22:00:00Z",
			"03/04/2026": "!--dates", "25/03/26": "!--dates", "2026-10-25 02:30": "!clocks of Europe/Berlin", "2026-03-29 02:30": "!clocks of Europe/Berlin",
			"46085.5": "!count of days", "2026-02-30": "!not a date", "2026-03-04 25:00": "!not a date", "11:00": "!not a date", "2026-03-04 11:00 EST": "!not a date",
		},
		DayFirst:   {"04/03/26 11:00": ten, "3/13/2026": "!order dmy"},
		MonthFirst: {"03/04/2026 11:00": ten, "13/3/2026": "!order mdy"},
	} {
		for text, want := range cases {
			got, err := ParseTime(text, berlin, order)
			requireRead(t, text, want, got.Format(time.RFC3339Nano), err)
		}
	}
}

func TestADateStartsWithItsDailyStandings(t *testing.T) {
	for _, c := range []struct{ zone, date, want string }{
		{"America/Sao_Paulo", "2017-10-15", "2017-10-15T01:00:00-02:00"}, // midnight is skipped
		{"Asia/Amman", "2021-10-29", "2021-10-29T00:00:00+03:00"},        // it comes twice
	} {
		calendar := calendarOf(c.zone)
		got, err := ParseTime(c.date, calendar, "")
		require.NoError(t, err)
		require.Equal(t, c.want, got.In(calendar.Zone()).Format(time.RFC3339))
	}
}

func TestGuardedTextIsNoFormulaAndReadsBack(t *testing.T) {
	for _, text := range []string{"a", "=1", "+1", "-1", "@a", "'", "'=1", "'a", " =1", "\t=1", "a ", "Total", "1E+5", "o'neil"} {
		require.NotRegexp(t, `^[\s=+@-]`, guard(text))
		id, err := readID(guard(text))
		require.NoError(t, err)
		require.Equal(t, text, id)
	}
}

func TestTextStaysTextWhereOtherSeparatorsSplitIt(t *testing.T) {
	for text, want := range map[string]string{
		"x;=SUM(A1);": "x;'=SUM(A1);", "x\t+1": "x\t'+1", "x\r\n@a": "x\r\n'@a", "x\r-1": "x\r'-1", "=1;=2;;=3": "'=1;'=2;;'=3",
		"x; =1": "x;' =1", `x;"=1"`: `x;'"=1"`, "x;'=1": "x;''=1", "x;'a": "x;''a", "a;b": "a;b", "a=b;": "a=b;",
	} {
		require.Equal(t, want, guard(text))
		id, err := readID(want)
		require.NoError(t, err)
		require.Equal(t, text, id)
	}
}
