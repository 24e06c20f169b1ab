package behaviour_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestPeriodsBeginOnTheChosenDayAndHour(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for name, c := range map[string]struct {
			period, zone, weekday string
			hour                  int
			starts, ends          string
		}{
			"Sunday at four":  {"WEEKLY", "Asia/Tokyo", "SUNDAY", 4, "2024-03-03T04:00:00+09:00", "2024-03-10T04:00:00+09:00"},
			"a late month":    {"MONTHLY", "UTC", "FRIDAY", 23, "2024-02-01T23:00:00Z", "2024-03-01T23:00:00Z"},
			"a skipped hour":  {"DAILY", "Europe/Berlin", "MONDAY", 2, "2024-03-31T03:00:00+02:00", "2024-04-01T02:00:00+02:00"},
			"a repeated hour": {"DAILY", "Europe/Berlin", "MONDAY", 2, "2024-10-27T02:00:00+02:00", "2024-10-28T02:00:00+01:00"},
		} {
			b := newBoard(client, name, testkit.Vars{"periods": []string{c.period}, "timeZone": c.zone, "weekStartsOn": c.weekday, "dayStartsAtHour": c.hour})
			stretch := b.in("at: %q", c.starts).read("startsAt endsAt")
			starts, ends := testkit.Get[time.Time](t, stretch, "startsAt"), testkit.Get[time.Time](t, stretch, "endsAt")
			for text, got := range map[string]time.Time{c.starts: starts, c.ends: ends} {
				want, err := time.Parse(time.RFC3339, text)
				require.NoError(t, err)
				require.Equal(t, want.UTC(), got, name)
			}

			b.score("early", 1, testkit.Vars{"at": starts.Add(-time.Minute)})
			b.score("first", 1, testkit.Vars{"at": starts})
			b.score("last", 1, testkit.Vars{"at": ends.Add(-time.Millisecond)})
			b.score("late", 1, testkit.Vars{"at": ends})
			for ago, want := range []string{"1 late 1", "1 first 1, 2 last 1", "1 early 1"} {
				b.in("at: %q, periodsAgo: %d", c.ends, ago).shows(want)
			}
			require.Equal(t, 1, b.remove("first"), "the stretch is found again by its stored name")
		}
	})
}
