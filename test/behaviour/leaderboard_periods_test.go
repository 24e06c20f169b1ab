package behaviour_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestOneScoreFeedsEveryPeriod(t *testing.T) {
	const monday, tuesday = "2024-04-29T12:00:00Z", "2024-04-30T12:00:00Z"
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"periods": []string{"DAILY", "WEEKLY", "MONTHLY", "ALL_TIME"}})
		b.score("a", 2, testkit.Vars{"at": monday})
		outcome := b.score("a", 1, testkit.Vars{"at": tuesday})
		require.Equal(t, "1 a 1", outcome.Entry.String(), "the payload is about the first period")
		require.Nil(t, outcome.PreviousRank)

		for arguments, want := range map[string]string{
			"": "1 a 1", "periodsAgo: 1": "1 a 2", "periodsAgo: 2": "", "periodsAgo: 2147483647": "null",
			"period: WEEKLY": "1 a 3", "period: WEEKLY, periodsAgo: 1": "", "period: WEEKLY, periodsAgo: 2147483647": "null",
			"period: MONTHLY": "1 a 3", "period: MONTHLY, periodsAgo: 2147483647": "null",
			"period: ALL_TIME": "1 a 3", "period: ALL_TIME, periodsAgo: 1": "null",
		} {
			b.in("at: %q %s", tuesday, arguments).shows(want)
		}
		b.in(`period: MONTHLY, at: "2024-05-31T00:00:00Z", periodsAgo: 1`).shows("1 a 3")
	})
}

func TestEachPeriodKeepsItsOwnBest(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		zone := boardNoon(t).Location().String()
		b := newBoard(client, "b", testkit.Vars{"operator": "BEST", "periods": []string{"ALL_TIME", "DAILY"}, "timeZone": zone})
		b.score("a", 9, testkit.Vars{"at": time.Now().Add(-24 * time.Hour), "metadata": "yesterday"})
		require.False(t, b.score("a", 4, testkit.Vars{"metadata": "today"}).Changed)
		for arguments, want := range map[string]string{"period: ALL_TIME": "yesterday", "period: DAILY": "today", "period: DAILY, periodsAgo: 1": "yesterday"} {
			require.Equal(t, want, *b.in("%s", arguments).entry("a").Metadata)
		}
		b.in("period: DAILY").shows("1 a 4")
	})
}

func TestStandingsFollowTheCalendarOfTheirZone(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for _, c := range []struct{ period, zone, at, starts, ends string }{
			{"WEEKLY", "UTC", "2024-12-31T12:00:00Z", "2024-12-30T00:00:00Z", "2025-01-06T00:00:00Z"},
			{"WEEKLY", "Etc/UTC", "2025-01-01T12:00:00Z", "2024-12-30T00:00:00Z", "2025-01-06T00:00:00Z"},
			{"MONTHLY", "Europe/Berlin", "2026-03-15T00:00:00Z", "2026-02-28T23:00:00Z", "2026-03-31T22:00:00Z"},
			{"DAILY", "Asia/Kathmandu", "2024-02-29T00:00:00Z", "2024-02-28T18:15:00Z", "2024-02-29T18:15:00Z"},
			{"DAILY", "America/Sao_Paulo", "2018-11-04T12:00:00Z", "2018-11-04T03:00:00Z", "2018-11-05T02:00:00Z"},
		} {
			b := newBoard(client, c.zone, testkit.Vars{"periods": []string{c.period}, "timeZone": c.zone}).in("at: %q", c.at)
			stretch := b.read("id period startsAt endsAt")
			starts, ends := testkit.Get[time.Time](t, stretch, "startsAt"), testkit.Get[time.Time](t, stretch, "endsAt")
			require.Equal(t, []string{c.period, c.starts, c.ends},
				[]string{testkit.Get[string](t, stretch, "period"), starts.Format(time.RFC3339), ends.Format(time.RFC3339)})

			for user, at := range map[string]time.Time{
				"early": starts.Add(-time.Millisecond), "first": starts, "last": ends.Add(-time.Millisecond), "late": ends,
			} {
				b.score(user, 1, testkit.Vars{"at": at})
				sameID := b.in("at: %q", at.Format(time.RFC3339Nano)).read("id").At("id") == stretch.At("id")
				require.Equal(t, user == "first" || user == "last", sameID)
			}
			b.shows("1 first 1, 2 last 1")
		}
	})
}

func TestStandingsOfAnEvent(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		periods := []string{"DAILY", "ALL_TIME"}
		past := newBoard(client, "past", testkit.Vars{"periods": periods, "startsAt": "2024-01-01T18:00:00Z", "endsAt": "2024-01-03T00:00:00Z"})
		past.score("a", 1, testkit.Vars{"at": "2024-01-01T20:00:00Z"})
		past.score("a", 2, testkit.Vars{"at": "2024-01-02T20:00:00Z"})
		for arguments, want := range map[string]string{
			"periodsAgo: 0": "1 a 2", "periodsAgo: 1": "1 a 1", "periodsAgo: 2": "null", "period: ALL_TIME": "1 a 3",
			`at: "2024-01-01T00:00:00Z"`: "1 a 1", `at: "2024-01-03T00:00:00Z"`: "null", `at: "2024-01-03T00:00:00Z", periodsAgo: 1`: "1 a 2",
			`period: ALL_TIME, at: "2024-01-03T00:00:00Z"`: "null",
		} {
			past.in("%s", arguments).shows(want)
		}
		require.JSONEq(t, `{"startsAt": "2024-01-01T18:00:00.000Z", "endsAt": "2024-01-03T00:00:00.000Z"}`,
			string(past.in("period: ALL_TIME").read("startsAt endsAt").Data))

		coming := newBoard(client, "coming", testkit.Vars{"periods": periods, "startsAt": "2200-01-01T18:00:00Z"})
		require.JSONEq(t, `{"startsAt": "2200-01-01T00:00:00.000Z", "totalCount": 0}`, string(coming.read("startsAt totalCount").Data))
		coming.in("periodsAgo: 1").shows("null")
		require.NotEqual(t, past.in("period: ALL_TIME").read("id"), coming.in("period: ALL_TIME").read("id"))
	})
}
