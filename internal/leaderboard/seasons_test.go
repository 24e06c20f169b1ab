package leaderboard_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/leaderboard"
)

func seasonsIn(t require.TestingT, zone string, hour, days int, startsAt time.Time) *leaderboard.Settings {
	settings := calendarIn(t, zone, leaderboard.Monday, hour)
	settings.Periods, settings.SeasonDays, settings.StartsAt = []leaderboard.Period{leaderboard.Season}, &days, &startsAt
	require.NoError(t, settings.Validate())
	return settings
}

func TestKnownSeasons(t *testing.T) {
	for why, c := range map[string]struct {
		zone                           string
		hour, days                     int
		startsAt, at, date, start, end string
	}{
		"the first begins with its day": {"UTC", 0, 10, "2024-01-03T15:00:00Z", "2024-01-03T15:00:00Z", "2024-01-03", "2024-01-03T00:00:00Z", "2024-01-13T00:00:00Z"},
		"the day is the zone's":         {"Asia/Tokyo", 0, 2, "2024-01-03T15:00:00Z", "2024-01-05T14:59:59Z", "2024-01-04", "2024-01-03T15:00:00Z", "2024-01-05T15:00:00Z"},
		"before the day's hour":         {"UTC", 4, 10, "2024-01-03T03:59:59Z", "2024-01-12T04:00:00Z", "2024-01-12", "2024-01-12T04:00:00Z", "2024-01-22T04:00:00Z"},
		"at the day's hour":             {"UTC", 4, 10, "2024-01-03T04:00:00Z", "2024-01-13T03:59:59Z", "2024-01-03", "2024-01-03T04:00:00Z", "2024-01-13T04:00:00Z"},
		"the hour is skipped":           {"Europe/Berlin", 2, 7, "2024-03-24T12:00:00Z", "2024-03-31T01:00:00Z", "2024-03-31", "2024-03-31T01:00:00Z", "2024-04-07T00:00:00Z"},
		"it starts as yesterday recurs": {"America/St_Johns", 0, 2, "2006-10-29T03:00:00Z", "2006-10-29T03:00:00Z", "2006-10-29", "2006-10-29T02:30:00Z", "2006-10-31T03:30:00Z"},
		"a skipped day counts":          {"Pacific/Apia", 0, 3, "2011-12-29T10:00:00Z", "2011-12-31T10:00:00Z", "2012-01-01", "2011-12-31T10:00:00Z", "2012-01-03T10:00:00Z"},
		"before the first":              {"UTC", 0, 10, "2024-01-13T00:00:00Z", "2024-01-12T00:00:00Z", "2024-01-03", "2024-01-03T00:00:00Z", "2024-01-13T00:00:00Z"},
		"400 years have 146,097 days":   {"UTC", 0, 189, "2000-01-01T00:00:00Z", "2400-01-01T00:00:00Z", "2400-01-01", "2400-01-01T00:00:00Z", "2400-07-08T00:00:00Z"},
	} {
		want := leaderboard.Stretch{Name: "SEASON:" + c.date, Period: leaderboard.Season, Start: instant(t, c.start), End: instant(t, c.end)}
		want.CurrentFrom = want.Start
		settings := seasonsIn(t, c.zone, c.hour, c.days, instant(t, c.startsAt))
		require.Equal(t, want, settings.StretchAt(leaderboard.Season, instant(t, c.at), 0), why)
	}
}

func TestSeasonsTileTime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom(awkwardZones).Draw(t, "zone")
		at := time.Unix(rapid.Int64Range(0, 70*365*86400).Draw(t, "startsAt"), 0).UTC()
		days := rapid.IntRange(2, 366).Draw(t, "days")
		settings := seasonsIn(t, name, rapid.IntRange(0, 23).Draw(t, "hour"), days, at)
		firstDay := settings.StretchAt(leaderboard.Daily, at, 0)
		for season := range 30 {
			checkTiling(t, settings, settings.Zone(), leaderboard.Season, at)
			stretch := settings.StretchAt(leaderboard.Season, at, 0)
			require.Equal(t, settings.StretchAt(leaderboard.Daily, firstDay.Start, -season*days).Start, stretch.Start)
			at = stretch.End
		}
	})
}

func TestASeasonsNameMustFitTheCalendar(t *testing.T) {
	settings := seasonsIn(t, "UTC", 0, 3, january(4, 12))
	for day := 4; day <= 10; day++ {
		_, err := settings.StretchNamed("SEASON:" + january(day, 0).Format(time.DateOnly))
		require.Equal(t, day%3 == 1, err == nil, day)
	}
	_, err := settingsIn(t, "UTC").StretchNamed("SEASON:2024-01-04")
	require.Error(t, err, "a leaderboard without seasons")
}

func TestTheMostSeasonsAgoAreNone(t *testing.T) {
	board := &leaderboard.Board{Settings: seasonsIn(t, "Europe/Berlin", 0, 366, january(1, 0)), Now: january(2, 0)}
	standings, err := board.Standings(nil, nil, new(math.MaxInt32))
	require.NoError(t, err)
	require.Nil(t, standings)
}

func TestACachedReplyEndsWithItsSeason(t *testing.T) {
	settings := seasonsIn(t, "UTC", 0, 3, january(1, 12))
	settings.CacheSeconds, settings.FinalAfterSeconds, settings.RetentionSeconds = new(3600), new(1800), new(7200)
	for now, want := range map[time.Time]int{
		january(3, 0).Add(-time.Minute): 3600, // only a day ends
		january(4, 0).Add(-time.Minute): 60,
		january(4, 0):                   1800,
		january(4, 2).Add(-time.Minute): 60,
	} {
		require.Equal(t, want, (&leaderboard.Board{Settings: settings, Now: now}).MaxAge(0), now)
	}
}
