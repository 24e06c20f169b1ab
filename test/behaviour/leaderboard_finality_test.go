package behaviour_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestWhenStandingsBecomeFinal(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		never := newBoard(client, "never", weeklyAndAllTime, testkit.Vars{"endsAt": "2024-01-10T12:00:00Z"})
		endless := newBoard(client, "endless", weeklyAndAllTime, testkit.Vars{"finalAfterSeconds": 90})
		ended := newBoard(client, "ended", weeklyAndAllTime, testkit.Vars{"finalAfterSeconds": 90, "endsAt": "2024-01-10T12:00:00Z"})
		for b, want := range map[*testBoard]string{
			new(never.week(0)):                   `null`,
			new(endless.allTime()):               `null`,
			new(endless.week(0)):                 `"2024-01-08T00:01:30.000Z"`,
			new(endless.week(0).inSegment("DE")): `"2024-01-08T00:01:30.000Z"`,
			new(ended.week(0)):                   `"2024-01-08T00:01:30.000Z"`,
			new(ended.week(1)):                   `"2024-01-10T12:01:30.000Z"`,
			new(ended.allTime()):                 `"2024-01-10T12:01:30.000Z"`,
		} {
			require.Equal(t, want, b.read("finalAt").At("finalAt"), "%s, standings(%s)", b.id, b.stretch)
		}
		require.Equal(t, "90", ended.field("finalAfterSeconds"))
		require.Equal(t, "null", never.field("finalAfterSeconds"))
	})
}

func TestAnEventTakesLateScoresUntilItIsFinal(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		key := testkit.Vars{"idempotencyKey": "k"}
		var events *testkit.Subscription
		id := boardDeadline(t, client, func(client testkit.Client, id string, deadline time.Time) {
			b := newBoard(client, id, testkit.Vars{"endsAt": deadline.Add(-time.Hour), "finalAfterSeconds": 3600}).allTime()
			b.refuses("LEADERBOARD_CLOSED", "leaderboardId", "a", 1)
			b.score("a", 9, inWeek(0), key)
			b.correct("b", 7)
			b.awards("null")
			events = client.Subscribe(t, testkit.SSE, `subscription($id: ID!) { standings(leaderboardId: $id) { results { score } } }`, testkit.Vars{"id": id})
		})
		require.Equal(t, "null", events.Next().At("standings.results"))
		events.Until("standings.results", `[{"score":9},{"score":7}]`)

		b := testBoard{Client: client, id: id}.allTime()
		b.refuses("LEADERBOARD_CLOSED", "at", "late", 99, inWeek(0))
		b.refuses("LEADERBOARD_CLOSED", "at", "a", 99, inWeek(0), testkit.Vars{"operator": "SET"})
		b.refusesToCorrect("LEADERBOARD_CLOSED", "at", "a", 99)
		require.True(t, b.score("a", 9, inWeek(0), key).Replayed)
		b.awards("1 a 9, 2 b 7")
		b.shows("1 a 9, 2 b 7")

		b.hide("a")
		events.Until("standings.results", `[{"score":7}]`)
	})
}

func TestALateScoreSkipsFinalPeriodsOnly(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := finalWeek(client, "b", "a=9")
		require.Equal(t, scoreOutcome{}, b.play("a=5@DE", inWeek(0))[0])
		b.awards("1 a 9")
		b.shows("1 a 9")
		b.allTime().shows("1 a 14@DE")

		weekly := finalWeek(client, "weekly", "a=9", testkit.Vars{"periods": []string{"WEEKLY"}})
		for _, week := range []int{0, 1} {
			weekly.refuses("LEADERBOARD_CLOSED", "at", "b", 1, inWeek(week))
		}
		weekly.week(1).awards("")
	})
}

func TestEveryScoreThatWasTakenIsInTheResults(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	servers := []testkit.Client{store.Serve(t).Client, store.Serve(t).Client}
	b := newBoard(servers[0], "b", testkit.Vars{"periods": []string{"WEEKLY"}}).week(0)
	taken := make([]float64, 8)
	var senders, begun sync.WaitGroup
	begun.Add(len(taken))
	for i := range taken {
		senders.Go(func() {
			begin := sync.OnceFunc(begun.Done)
			defer begin()
			for start := time.Now(); time.Since(start) < testkit.Patience; begin() {
				reply, err := servers[i%2].Try(scoreQuery, b.scoreInput(fmt.Sprint(i), 1, inWeek(0)))
				if err != nil || len(reply.Errors) > 0 {
					return
				}
				taken[i]++
			}
		})
	}
	begun.Wait()
	b.finalize()
	results := b.list("results")
	senders.Wait()
	require.Equal(t, results, b.list("top"))
	require.Len(t, results, len(taken))
	for i, count := range taken {
		require.Equal(t, count, b.entry(fmt.Sprint(i)).Score)
	}
}

func TestFinalStandingsCannotBeReopened(t *testing.T) {
	type fields = testkit.Vars
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		now := time.Now()
		b := newBoard(client, "b", fields{"retentionSeconds": 7200}).allTime()
		b.refusesUpdate("BAD_USER_INPUT", "finalAfterSeconds", fields{"finalAfterSeconds": -1})
		b.refusesUpdate("BAD_USER_INPUT", "finalAfterSeconds", fields{"finalAfterSeconds": 7200})
		b.refusesUpdate("BAD_USER_INPUT", "endsAt", fields{"finalAfterSeconds": 3600, "endsAt": now.Add(-61 * time.Minute)})
		b.update(fields{"finalAfterSeconds": 3600})
		b.update(fields{"finalAfterSeconds": 3600})
		b.refusesUpdate("CONFLICT", "finalAfterSeconds", fields{"finalAfterSeconds": 3601})
		b.refusesUpdate("CONFLICT", "finalAfterSeconds", fields{"finalAfterSeconds": nil})
		b.refusesUpdate("BAD_USER_INPUT", "finalAfterSeconds", fields{"retentionSeconds": 3600})
		b.refusesUpdate("BAD_USER_INPUT", "endsAt", fields{"endsAt": now.Add(-61 * time.Minute)})
		b.update(fields{"endsAt": now.Add(-30 * time.Minute)})
		b.update(fields{"endsAt": nil})
		b.score("a", 1)

		over := newBoard(client, "over", fields{"endsAt": weekStart(1)}).allTime()
		over.score("a", 1, inWeek(0))
		over.finalize()
		for _, end := range []any{nil, weekStart(2), now.Add(time.Hour)} {
			over.refusesUpdate("CONFLICT", "endsAt", fields{"endsAt": end})
		}
		over.update(fields{"endsAt": weekStart(1), "name": "Over", "retentionSeconds": 2147483647})
		over.awards("1 a 1")
	})
}

func TestFinalLeagueStandingsAreSettled(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := silverCohort(client, "b")
		b.finalize()
		b.hide("a")
		require.Equal(t, "gold silver bronze", b.tiers("a b c"))
		b.awards("2 b 2, 3 c 1")
		b.show("a")
		require.Equal(t, "gold silver bronze", b.tiers("a b c"))
		b.awards("1 a 3, 2 b 2, 3 c 1")
	})
}
