package leaderboard_test

import (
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

func settingsIn(t require.TestingT, zone string) *leaderboard.Settings {
	settings := &leaderboard.Settings{
		ID: "b", Order: leaderboard.HighestFirst, Operator: leaderboard.Add, Ties: leaderboard.Shared, Periods: calendarPeriods, TimeZone: zone,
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
		require.Equal(t, want, settingsIn(t, c.zone).StretchAt(want.Period, instant(t, c.at), 0), why)
	}
}

// checkTiling checks the stretch that holds an instant against its neighbours, and against the zone's own clocks.
func checkTiling(t require.TestingT, settings *leaderboard.Settings, zone *time.Location, period leaderboard.Period, at time.Time) {
	stretchAt := func(at time.Time) leaderboard.Stretch { return settings.StretchAt(period, at, 0) }
	stretch := stretchAt(at)
	last := stretch.End.Add(-time.Millisecond)
	before, after := stretchAt(stretch.Start.Add(-time.Millisecond)), stretchAt(stretch.End)
	_, date, _ := strings.Cut(stretch.Name, ":")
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
		"begins when its date does": stretch.Start.In(zone).Format(time.DateOnly) >= date,
		"begins no later than that": stretch.Start.Add(-time.Millisecond).In(zone).Format(time.DateOnly) < date,
		"begins a week on Monday":   period != leaderboard.Weekly || instant(t, date+"T00:00:00Z").Weekday() == time.Monday,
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
		settings, year := settingsIn(t, name), rapid.OneOf(rapid.IntRange(1970, 2110), rapid.IntRange(1970, 9997)).Draw(t, "year")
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
			for _, period := range calendarPeriods {
				for _, shift := range []time.Duration{-time.Hour, -time.Millisecond, 0, 30 * time.Minute, time.Hour} {
					checkTiling(t, settings, zone, period, at.Add(shift))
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
