package leaderboard_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/leaderboard"
)

// awkwardZones change their clocks at midnight, by half an hour, or by a whole day.
var awkwardZones = []string{
	"UTC", "Europe/Berlin", "America/New_York", "America/Sao_Paulo", "America/Havana", "America/Santiago", "America/St_Johns",
	"America/Goose_Bay", "America/Nuuk", "America/Asuncion", "Asia/Beirut", "Asia/Tehran", "Asia/Kathmandu", "Africa/Cairo", "Africa/Casablanca",
	"Africa/Monrovia", "Atlantic/Azores", "Antarctica/Casey", "Australia/Lord_Howe", "Pacific/Apia", "Pacific/Kiritimati", "Pacific/Kwajalein", "Etc/GMT+12",
}

var calendarPeriods = []leaderboard.Period{leaderboard.Daily, leaderboard.Weekly, leaderboard.Monthly}

var weekdays = []leaderboard.Weekday{"MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"}

func settingsIn(t require.TestingT, zone string) *leaderboard.Settings {
	return calendarIn(t, zone, leaderboard.Monday, 0)
}

func calendarIn(t require.TestingT, zone string, weekday leaderboard.Weekday, hour int) *leaderboard.Settings {
	settings := &leaderboard.Settings{
		ID: "b", Order: leaderboard.HighestFirst, Operator: leaderboard.Add, Ties: leaderboard.Shared, Periods: calendarPeriods, TimeZone: zone,
		WeekStartsOn: weekday, DayStartsAtHour: hour,
	}
	require.NoError(t, settings.Validate())
	return settings
}

func instant(t require.TestingT, text string) time.Time {
	parsed, err := time.Parse(time.RFC3339, text)
	require.NoError(t, err)
	return parsed
}

func TestKnownStretches(t *testing.T) {
	for why, c := range map[string]struct{ zone, at, name, start, end string }{
		"a week across a year's end": {"UTC", "2025-01-01T00:00:00Z", "WEEKLY:2024-12-30", "2024-12-30T00:00:00Z", "2025-01-06T00:00:00Z"},
		"Sunday ends the week":       {"UTC", "2025-01-05T23:59:59Z", "WEEKLY:2024-12-30", "2024-12-30T00:00:00Z", "2025-01-06T00:00:00Z"},
		"a leap month":               {"UTC", "2024-02-29T12:00:00Z", "MONTHLY:2024-02-01", "2024-02-01T00:00:00Z", "2024-03-01T00:00:00Z"},
		"no leap month":              {"UTC", "2100-02-28T12:00:00Z", "MONTHLY:2100-02-01", "2100-02-01T00:00:00Z", "2100-03-01T00:00:00Z"},
		"summer time begins":         {"Europe/Berlin", "2026-03-15T00:00:00Z", "MONTHLY:2026-03-01", "2026-02-28T23:00:00Z", "2026-03-31T22:00:00Z"},
		"midnight is skipped":        {"America/Sao_Paulo", "2018-11-04T03:00:00Z", "DAILY:2018-11-04", "2018-11-04T03:00:00Z", "2018-11-05T02:00:00Z"},
		"midnight comes twice":       {"America/Havana", "2023-11-05T05:30:00Z", "DAILY:2023-11-05", "2023-11-05T04:00:00Z", "2023-11-06T05:00:00Z"},
		"yesterday returns":          {"America/St_Johns", "2006-10-29T03:00:00Z", "DAILY:2006-10-29", "2006-10-29T02:30:00Z", "2006-10-30T03:30:00Z"},
		"before a skipped day":       {"Pacific/Apia", "2011-12-30T09:59:59Z", "DAILY:2011-12-29", "2011-12-29T10:00:00Z", "2011-12-30T10:00:00Z"},
		"after a skipped day":        {"Pacific/Apia", "2011-12-30T10:00:00Z", "DAILY:2011-12-31", "2011-12-30T10:00:00Z", "2011-12-31T10:00:00Z"},
		"a leap year's last day":     {"Europe/Berlin", "2096-12-31T12:00:00Z", "DAILY:2096-12-31", "2096-12-30T23:00:00Z", "2096-12-31T23:00:00Z"},
	} {
		period, _, _ := strings.Cut(c.name, ":")
		want := leaderboard.Stretch{Name: c.name, Period: leaderboard.Period(period), Start: instant(t, c.start), End: instant(t, c.end)}
		want.CurrentFrom = want.Start
		require.Equal(t, want, settingsIn(t, c.zone).StretchAt(want.Period, instant(t, c.at), 0), why)
	}
}

func TestKnownStretchesOfOtherCalendars(t *testing.T) {
	for why, c := range map[string]struct {
		zone                 string
		hour                 int
		at, name, start, end string
	}{
		"a minute before the week": {"Asia/Tokyo", 4, "2024-03-10T03:59:00+09:00", "WEEKLY:2024-03-03", "2024-03-02T19:00:00Z", "2024-03-09T19:00:00Z"},
		"the week's first instant": {"Asia/Tokyo", 4, "2024-03-10T04:00:00+09:00", "WEEKLY:2024-03-10", "2024-03-09T19:00:00Z", "2024-03-16T19:00:00Z"},
		"still last year":          {"UTC", 23, "2025-01-01T22:59:59Z", "MONTHLY:2024-12-01", "2024-12-01T23:00:00Z", "2025-01-01T23:00:00Z"},
		"before a skipped hour":    {"Europe/Berlin", 2, "2024-03-31T00:59:59Z", "DAILY:2024-03-30", "2024-03-30T01:00:00Z", "2024-03-31T01:00:00Z"},
		"the hour is skipped":      {"Europe/Berlin", 2, "2024-03-31T01:00:00Z", "DAILY:2024-03-31", "2024-03-31T01:00:00Z", "2024-04-01T00:00:00Z"},
		"half of it is skipped":    {"Australia/Lord_Howe", 2, "2024-10-05T15:30:00Z", "DAILY:2024-10-06", "2024-10-05T15:30:00Z", "2024-10-06T15:00:00Z"},
		"the hour comes twice":     {"Europe/Berlin", 2, "2024-10-27T01:00:00Z", "DAILY:2024-10-27", "2024-10-27T00:00:00Z", "2024-10-28T01:00:00Z"},
		"the hour before it does":  {"Europe/Berlin", 3, "2024-10-27T01:00:00Z", "DAILY:2024-10-26", "2024-10-26T01:00:00Z", "2024-10-27T02:00:00Z"},
		"the day is skipped":       {"Pacific/Apia", 4, "2011-12-30T10:00:00Z", "DAILY:2011-12-30", "2011-12-30T10:00:00Z", "2011-12-30T14:00:00Z"},
	} {
		period, _, _ := strings.Cut(c.name, ":")
		want := leaderboard.Stretch{Name: c.name, Period: leaderboard.Period(period), Start: instant(t, c.start), End: instant(t, c.end)}
		want.CurrentFrom = want.Start
		require.Equal(t, want, calendarIn(t, c.zone, "SUNDAY", c.hour).StretchAt(want.Period, instant(t, c.at), 0), why)
	}
}

func TestAWeeksNameMustFitTheCalendar(t *testing.T) {
	for i, weekday := range weekdays {
		for day := 1; day <= 7; day++ {
			_, err := calendarIn(t, "UTC", weekday, 0).StretchNamed(fmt.Sprint("WEEKLY:2024-01-0", day))
			require.Equal(t, day == i+1, err == nil, "%s and day %d", weekday, day)
		}
	}
}

// checkTiling checks the stretch that holds an instant against its neighbours, and against the zone's own clocks.
func checkTiling(t require.TestingT, settings *leaderboard.Settings, zone *time.Location, period leaderboard.Period, at time.Time) {
	stretchAt := func(at time.Time) leaderboard.Stretch { return settings.StretchAt(period, at, 0) }
	stretch := stretchAt(at)
	last := stretch.End.Add(-time.Millisecond)
	before, after := stretchAt(stretch.Start.Add(-time.Millisecond)), stretchAt(stretch.End)
	_, date, _ := strings.Cut(stretch.Name, ":")
	const dateAndHour = "2006-01-02 15"
	opening, weekday := fmt.Sprintf("%s %02d", date, settings.DayStartsAtHour), instant(t, date+"T00:00:00Z").Weekday()
	named, err := settings.StretchNamed(stretch.Name)
	// periodsAgo counts calendar dates, so it can land on a skipped day, which holds no time.
	previous := settings.StretchAt(period, at, 1)

	for rule, holds := range map[string]bool{
		"holds the instant":         !at.Before(stretch.Start) && at.Before(stretch.End),
		"holds both its ends":       stretchAt(stretch.Start) == stretch && stretchAt(last) == stretch,
		"meets its neighbours":      before.End.Equal(stretch.Start) && after.Start.Equal(stretch.End),
		"has a name in order":       before.Name < stretch.Name && stretch.Name < after.Name,
		"is found by its name":      err == nil && named == stretch,
		"follows the previous one":  previous == before || previous.Start.Equal(previous.End) && previous.End.Equal(stretch.Start),
		"begins when its hour does": stretch.Start.In(zone).Format(dateAndHour) >= opening,
		"begins no later than that": stretch.Start.Add(-time.Millisecond).In(zone).Format(dateAndHour) < opening,
		"begins a week on its day":  period != leaderboard.Weekly || strings.EqualFold(weekday.String(), string(settings.WeekStartsOn)),
		"begins a month on the 1st": period != leaderboard.Monthly || strings.HasSuffix(date, "-01"),
	} {
		require.True(t, holds, "%s in %s: %v breaks: %s", at, zone, stretch, rule)
	}
}

func TestPeriodsTileTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom(awkwardZones).Draw(t, "zone")
		zone, err := time.LoadLocation(name)
		require.NoError(t, err)
		settings := calendarIn(t, name, rapid.SampledFrom(weekdays).Draw(t, "weekday"), rapid.IntRange(0, 23).Draw(t, "hour"))
		year := rapid.OneOf(rapid.IntRange(1970, 2110), rapid.IntRange(1970, 9997)).Draw(t, "year")
		start := time.Date(year, 2, 1, 0, 0, 0, rapid.IntRange(0, 86400_000).Draw(t, "milliseconds")*1e6, time.UTC)
		for _, period := range calendarPeriods {
			for at := start; at.Before(start.AddDate(1, 0, 0)); at = settings.StretchAt(period, at, 0).End {
				checkTiling(t, settings, zone, period, at)
			}
		}
	})
}

func TestPeriodsTileTimeAroundEveryClockChange(t *testing.T) {
	for _, name := range awkwardZones {
		zone, err := time.LoadLocation(name)
		require.NoError(t, err)
		settings := settingsIn(t, name)
		for at := time.Unix(0, 0).In(zone); ; {
			_, at = at.ZoneBounds()
			if at.IsZero() || at.Year() > 2037 {
				break
			}
			// Besides the default, calendars that begin in the hour that the clocks leave, and in the one that they reach.
			left := at.Add(-time.Millisecond).Hour()
			weekday := leaderboard.Weekday(strings.ToUpper(at.Weekday().String()))
			for _, calendar := range []*leaderboard.Settings{settings, calendarIn(t, name, weekday, (left+1)%24), calendarIn(t, name, weekday, at.Hour())} {
				for _, period := range calendarPeriods {
					for _, shift := range []time.Duration{-time.Hour, -time.Millisecond, 0, 30 * time.Minute, time.Hour} {
						checkTiling(t, calendar, zone, period, at.Add(shift))
					}
				}
			}
			at = at.Add(48 * time.Hour) // past the tables, Go can end a zone at the instant asked about
		}
	}
}

func FuzzStretchNamed(f *testing.F) {
	for _, name := range []string{
		"ALL_TIME", "DAILY:2024-02-29", "WEEKLY:2024-12-30", "MONTHLY:2026-03-01", "DAILY:2011-12-30",
		"", "ALL_TIME:2024-01-01", "DAILY:2023-02-29", "WEEKLY:2024-12-31", "MONTHLY:2026-03-02", "DAILY:2024-1-1", "daily:2024-01-01",
	} {
		f.Add(name)
	}
	settings := settingsIn(f, "Pacific/Apia")
	f.Fuzz(func(t *testing.T, name string) {
		stretch, err := settings.StretchNamed(name)
		if err != nil {
			return
		}
		require.Equal(t, name, stretch.Name, "two names would share one stretch")
		if !stretch.Start.Equal(stretch.End) {
			require.Equal(t, stretch, settings.StretchAt(stretch.Period, stretch.Start, 0))
		}
	})
}
