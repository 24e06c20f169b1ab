package behaviour_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func withSeasons(days int, startsAt any) testkit.Vars {
	return testkit.Vars{"periods": []string{"SEASON"}, "seasonDays": days, "startsAt": startsAt}
}

func (b testBoard) seasonAt(at time.Time) testBoard {
	return b.in("period: SEASON, at: %q", at.Format(time.RFC3339Nano))
}

func TestSeasonsBeginAtLocalMidnightAcrossAClockChange(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withSeasons(14, "2026-03-02T00:00:00+01:00"), testkit.Vars{"timeZone": "Europe/Berlin"})
		require.Equal(t, "14", b.field("seasonDays"))
		second, third := time.Date(2026, 3, 15, 23, 0, 0, 0, time.UTC), time.Date(2026, 3, 29, 22, 0, 0, 0, time.UTC)
		b.score("a", 1, testkit.Vars{"at": second.Add(-time.Millisecond)})
		b.score("a", 2, testkit.Vars{"at": second})
		b.score("a", 4, testkit.Vars{"at": third.Add(-time.Millisecond)})
		b.score("a", 8, testkit.Vars{"at": third})
		for ago, want := range []string{
			`{"startsAt": "2026-03-29T22:00:00.000Z", "endsAt": "2026-04-12T22:00:00.000Z", "top": [{"score": 8}]}`,
			`{"startsAt": "2026-03-15T23:00:00.000Z", "endsAt": "2026-03-29T22:00:00.000Z", "top": [{"score": 6}]}`,
			`{"startsAt": "2026-03-01T23:00:00.000Z", "endsAt": "2026-03-15T23:00:00.000Z", "top": [{"score": 1}]}`,
			`null`,
		} {
			require.JSONEq(t, want, string(b.in(`at: "2026-04-01T00:00:00Z", periodsAgo: %d`, ago).read("startsAt endsAt top { score }").Data))
		}
		require.Equal(t, 3, b.remove("a"), "each season is found again by its stored name")
	})
}

func TestSeasonsNeedALengthAndAStart(t *testing.T) {
	client := testkit.Embedded(t).Serve(t).Client
	for _, refused := range []struct {
		field  string
		change testkit.Vars
	}{
		{"seasonDays", testkit.Vars{"seasonDays": nil}},
		{"seasonDays", testkit.Vars{"seasonDays": 1}},
		{"seasonDays", testkit.Vars{"seasonDays": 367}},
		{"seasonDays", testkit.Vars{"periods": []string{"WEEKLY"}}},
		{"startsAt", testkit.Vars{"startsAt": nil}},
	} {
		input := boardInput(testkit.Vars{"id": "b", "operator": "ADD"}, withSeasons(2, weekStart(0)), refused.change)
		client.Fails("BAD_USER_INPUT", refused.field, createBoardQuery, input)
	}
}

func TestSeasonsMoveWithTheStartOnlyUntilItComes(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		b := newBoard(servers[0], "b", withSeasons(10, "2200-01-01T00:00:00Z"))
		other := b.via(servers[1])
		require.Equal(t, `"2200-01-11T00:00:00.000Z"`, other.read("endsAt").At("endsAt"))
		b.refusesUpdate("BAD_USER_INPUT", "startsAt", testkit.Vars{"startsAt": nil})

		b.update(testkit.Vars{"startsAt": "2200-01-04T12:00:00Z"})
		require.Equal(t, `"2200-01-14T00:00:00.000Z"`, other.read("endsAt").At("endsAt"))

		b.update(testkit.Vars{"startsAt": weekStart(0)})
		other.score("a", 1, inWeek(2))
		require.JSONEq(t, `{"startsAt": "2024-01-11T00:00:00.000Z", "totalCount": 1}`, string(b.seasonAt(weekStart(2)).read("startsAt totalCount").Data))
		b.refusesUpdate("BAD_USER_INPUT", "startsAt", testkit.Vars{"startsAt": weekStart(1)})
	})
}

func TestASeasonWithScoresStaysWhenTheClockStepsBackBeforeTheStart(t *testing.T) {
	t.Parallel()
	start := weekStart(0).Add(time.Hour)
	server, clock := clockedServer(t, start)
	b := newBoard(server.Client, "b", withSeasons(7, start))
	b.score("a", 1)
	clock.SetTime(start.Add(-time.Second))
	b.refusesUpdate("CONFLICT", "startsAt", testkit.Vars{"startsAt": start.AddDate(0, 0, 1)})
	b.refusesUpdate("CONFLICT", "startsAt", testkit.Vars{"startsAt": start.AddDate(0, 0, 7)})
	b.update(testkit.Vars{"startsAt": start.Add(time.Hour)})
	b.shows("1 a 1")
}

func TestSubscribersMoveToANewSeasonWithNoWrite(t *testing.T) {
	t.Parallel()
	server, clock := clockedServer(t, weekStart(2).Add(-100*time.Millisecond))
	newBoard(server.Client, "b", withSeasons(14, weekStart(0))).score("a", 5)
	events := server.Subscribe(t, testkit.WebSocket, `subscription { standings(leaderboardId: "b") { startsAt totalCount } }`, nil)
	require.JSONEq(t, `{"startsAt": "2024-01-01T00:00:00.000Z", "totalCount": 1}`, events.Next().At("standings"))
	clock.SetTime(weekStart(2))
	events.Until("standings", `{"startsAt":"2024-01-15T00:00:00.000Z","totalCount":0}`)
}

func TestASeasonBecomesFinalAndExpiresLikeAnyStandings(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		const day = 24 * time.Hour
		now := boardNoon(t)
		first, second := now.Add(-25*day), now.Add(-15*day)
		b := newBoard(client, "b", withSeasons(10, first), testkit.Vars{"timeZone": now.Location().String()})
		for _, at := range []time.Time{first, second, now} {
			b.play("a=2 b=1", testkit.Vars{"at": at})
		}
		b.finalize()
		b.refuses("LEADERBOARD_CLOSED", "at", "a", 1, testkit.Vars{"at": second})
		b.seasonAt(second).awards("1 a 2, 2 b 1")
		b.awards("null")

		b.update(testkit.Vars{"retentionSeconds": (10 * day).Seconds(), "deleteExpired": true})
		b.seasonAt(first).shows("null")
		b.seasonAt(second).shows("1 a 2, 2 b 1")
	})
}

func TestExpiresAtNeedsAnEndAndARetention(t *testing.T) {
	b := newBoard(testkit.Embedded(t).Serve(t).Client, "b", testkit.Vars{"retentionSeconds": 90})
	require.Equal(t, "null", b.field("expiresAt"))
	b.update(testkit.Vars{"endsAt": "2200-01-01T00:00:00Z"})
	require.Equal(t, `"2200-01-01T00:01:30.000Z"`, b.field("expiresAt"))
	b.update(testkit.Vars{"retentionSeconds": nil})
	require.Equal(t, "null", b.field("expiresAt"))
}

func TestANewSeasonStartsTotalsAgainAndKeepsTheTiersOfAWeeklyLeague(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withSeasons(14, weekStart(0)), withLeague(3, 1, 0, metals...), testkit.Vars{"periods": []string{"WEEKLY", "SEASON"}})
		for week := range 3 {
			b.play("a=5 b=3 c=1", inWeek(week))
		}
		b.seasonAt(weekStart(1)).shows("1 a 10, 2 b 6, 3 c 2")
		b.seasonAt(weekStart(2)).shows("1 a 5, 2 b 3, 3 c 1")
		b.week(2).seats("gold +0 -0: a", "silver +1 -0: b", "bronze +1 -0: c")
	})
}

func TestALeagueCanBePlayedBySeason(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(3, 1, 0, metals...), withSeasons(14, weekStart(0)))
		b.play("a=5 b=3", inWeek(0))
		b.play("b=3", inWeek(1))
		b.play("a=1 b=1", inWeek(2))
		b.seasonAt(weekStart(0)).seats("bronze +1 -0: b a")
		b.seasonAt(weekStart(3)).seats("bronze +1 -0: a", "silver +1 -0: b")
		b.refuses("LEADERBOARD_CLOSED", "at", "a", 9, inWeek(1))
	})
}
