package behaviour_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// longReview keeps the weeks in which tests play from becoming final.
var longReview = testkit.Vars{"finalAfterSeconds": math.MaxInt32}

// cheatAhead returns a league in whose first week x beats a, and in whose second both have scored.
func cheatAhead(client testkit.Client, id string, settings ...testkit.Vars) testBoard {
	b := newBoard(client, id, append([]testkit.Vars{withLeague(2, 1, 0, metals...)}, settings...)...)
	b.play("x=999 a=50", inWeek(0))
	b.play("x=7 a=3", inWeek(1))
	b.week(1).seats("silver +1 -0: x", "bronze +1 -0: a")
	return b
}

func TestHidingACheatDuringTheReviewPromotesTheNextBest(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := cheatAhead(client, "b", longReview, testkit.Vars{"endsAt": weekStart(2)})
		b.hide("x")
		require.Equal(t, "bronze silver", b.tiers("x a"))
		b.week(0).moves("a bronze>silver")
		b.week(1).moves("a silver>gold")
		b.week(1).seats("silver +1 -0: a", "bronze +0 -0:")
		require.Equal(t, "1 a 3", b.week(1).cohort("a").Entries.String())

		b.play("x=1", inWeek(0)) // shows x for a moment, which must move nobody
		b.play("x=1", inWeek(1))
		b.week(1).seats("silver +1 -0: a", "bronze +0 -0:")

		b.show("x")
		require.Equal(t, "silver bronze", b.tiers("x a"))
		b.week(0).moves("x bronze>silver, a bronze>bronze")
		b.week(1).seats("silver +1 -0: x", "bronze +1 -0: a")
		b.week(1).shows("1 x 8, 2 a 3")
	})
}

func TestUndoingAHidingDuringTheReviewGivesEveryoneTheirRivalsBack(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(3, 1, 0, metals...), longReview)
		b.play("x=99 a=5 b=1", inWeek(0))
		b.play("a=7 b=6 c=5", inWeek(1))
		for range 2 {
			b.hide("x")
			b.week(1).seats("bronze +1 -0: b c", "silver +1 -0: a")
			b.show("x")
			b.week(1).seats("bronze +1 -0: a b c", "silver +0 -0:")
			b.week(1).moves("a bronze>silver, b bronze>bronze, c bronze>bronze")
		}
	})
}

func TestEveryWriteDuringTheReviewReseats(t *testing.T) {
	const swapped, alone = "silver +1 -0: a|bronze +1 -0: x", "silver +1 -0: a|bronze +0 -0:"
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		for name, c := range map[string]struct {
			write func(testBoard)
			seats string
		}{
			"a late score":            {func(b testBoard) { b.play("a=950", inWeek(0)) }, swapped},
			"a correction":            {func(b testBoard) { b.correct("x", 1, ofWeek(0)) }, swapped},
			"a removal from the week": {func(b testBoard) { b.removeFrom("x", ofWeek(0)) }, swapped},
			"a removal from all":      {func(b testBoard) { b.remove("x") }, alone},
			"an erasure":              {func(b testBoard) { b.erase("x") }, alone},
			"a score that moves none": {func(b testBoard) { b.play("a=1", inWeek(0)) }, "silver +1 -0: x|bronze +1 -0: a"},
		} {
			for _, ties := range []string{"FIRST_TO_REACH", "DENSE"} {
				b := cheatAhead(client, name+ties, longReview, testkit.Vars{"ties": ties})
				c.write(b)
				b.week(1).seats(strings.Split(c.seats, "|")...)
				b.delete()
			}
		}
	})
}

func TestReseatingShiftsTheMovesOfBothCohorts(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(4, 1, 0, metals...), longReview, withTiebreakers(lowestFirst))
		b.play("x=9/0 a=5/0 idle=4/0 low=1/0 high=1/0", inWeek(0))
		b.play("x=9/1@DE high=5/0 a=7/2@DE low=6/0", inWeek(1))
		b.week(1).moves("x silver>gold, a bronze>silver, low bronze>bronze, high silver>silver")

		b.correct("x", 0, ofWeek(0))
		b.week(1).moves("x bronze>silver, a silver>gold, low bronze>bronze, high silver>silver")
		b.week(1).inSegment("DE").shows("1 x 9/1@DE, 2 a 7/2@DE")

		b.play("idle=9/0", inWeek(0)) // who has no seat in the next week, and takes a's promotion
		b.week(1).moves("x bronze>silver, a bronze>bronze, low bronze>bronze, high silver>gold")
		require.Equal(t, "silver bronze bronze gold silver", b.tiers("x a low high idle"))
	})
}

func TestABatchPlaysBothWeeksInOrder(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(3, 1, 0, metals...), longReview, weeklyAndAllTime)
		steps := [][]any{
			b.inputs("a=2 b=1", inWeek(0)), b.inputs("a=1 b=1 c=1", inWeek(1)),
			b.inputs("b=5 c=9", inWeek(0)), b.inputs("b=5 a=1", inWeek(1)),
		}
		b.Must(scoresQuery, testkit.Vars{"in": slices.Concat(steps...)})
		// b was promoted by one score and displaced by the next, and is back in the same seat.
		b.week(1).seats("silver +1 -0: c", "bronze +1 -0: b a")
		b.week(1).moves("b bronze>silver, a bronze>bronze, c silver>gold")
	})
}

func TestAScoreTwoWeeksLaterEndsTheReview(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := cheatAhead(client, "b", longReview)
		b.play("x=1", inWeek(2))
		b.refuses("LEADERBOARD_CLOSED", "at", "a", 1000, inWeek(0))
		b.correct("a", 1000, ofWeek(0))
		b.week(0).moves("a bronze>bronze, x bronze>silver")

		b.removeFrom("x", ofWeek(1))
		b.week(2).moves("x silver>gold")
		b.week(0).moves("a bronze>bronze, x bronze>silver")

		b.play("x=1", inWeek(4))
		b.refuses("LEADERBOARD_CLOSED", "at", "a", 1, inWeek(2))
		b.week(4).moves("x gold>gold")
		b.play("a=1", inWeek(4))
		b.play("a=1", inWeek(3)) // a week that nobody had played
		b.week(3).moves("a silver>gold")
		b.week(4).moves("x gold>gold, a gold>gold")
	})
}

func TestFinalStandingsEndTheReview(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		var final time.Time
		id := boardDeadline(t, client, func(client testkit.Client, id string, deadline time.Time) {
			final = deadline.Truncate(time.Second).Add(time.Second)
			cheatAhead(client, id, testkit.Vars{"finalAfterSeconds": final.Unix() - weekStart(1).Unix()})
		})
		testkit.AwaitTime(final)

		b := testBoard{Client: client, id: id}
		b.hide("x")
		b.week(0).moves("a bronze>bronze")
		require.Equal(t, "a bronze>bronze", b.week(0).movesIn("results"))
		b.week(1).moves("a bronze>silver")
		b.show("x")
		require.Equal(t, "x bronze>silver, a bronze>bronze", b.week(0).movesIn("results"))
		require.Equal(t, `"silver"`, b.week(0).read(`result(userId: "x") { nextTier }`).At("result.nextTier"))
		b.week(1).seats("silver +1 -0: x", "bronze +1 -0: a")
	})
}

func TestALeaguesLastWeekLeadsToTiers(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := cheatAhead(client, "b", testkit.Vars{"endsAt": weekStart(2)}).week(1)
		b.moves("x silver>gold, a bronze>silver")
		b.finalize()
		require.Equal(t, "x silver>gold, a bronze>silver", b.movesIn("results"))
	})
}

func TestNoUpdateReopensSettledStandings(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := cheatAhead(client, "settled")
		b.update(longReview)
		b.play("other=1", inWeek(1))
		b.refuses("LEADERBOARD_CLOSED", "at", "a", 1000, inWeek(0))

		b = cheatAhead(client, "shortened", longReview)
		b.play("other=1", inWeek(2))
		b.update(testkit.Vars{"endsAt": weekStart(1)})
		b.refuses("LEADERBOARD_CLOSED", "at", "a", 1000, inWeek(0))

		b = newBoard(client, "expired", withLeague(2, 1, 0, metals...))
		b.play("x=2 a=1", inWeek(0))
		b.update(testkit.Vars{"retentionSeconds": 3600, "deleteExpired": true})
		b.update(testkit.Vars{"retentionSeconds": nil, "finalAfterSeconds": math.MaxInt32})
		b.play("a=1", inWeek(1))
		b.refuses("LEADERBOARD_CLOSED", "at", "a", 1000, inWeek(0))
	})
}

func TestSettledStandingsStaySoWhenTheClockStepsBack(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	client := store.Serve(t).Client
	id := ""
	var wait int64
	testkit.BeforeDeadline(t, func(try testing.TB, deadline time.Time) {
		id, wait = fmt.Sprint(deadline.UnixMilli()), deadline.Unix()+1-weekStart(1).Unix()
		cheatAhead(client.For(try), id, testkit.Vars{"finalAfterSeconds": wait})
	})
	testkit.AwaitTime(weekStart(1).Add(time.Duration(wait) * time.Second))
	b := testBoard{Client: client, id: id}
	b.play("a=1", inWeek(1))

	// Redis's clock cannot be moved, but a later finalAt is the same to a script.
	hash := store.Prefix + ":{b:" + id + "}"
	settings := store.Client.HGet(t.Context(), hash, "settings").Val()
	later := strings.Replace(settings, fmt.Sprint(`"finalAfterSeconds":`, wait), fmt.Sprint(`"finalAfterSeconds":`, wait+3600), 1)
	require.NotEqual(t, settings, later)
	require.NoError(t, store.Client.HSet(t.Context(), hash, "settings", later, "revision", "stepped").Err())

	b.refuses("LEADERBOARD_CLOSED", "at", "a", 1000, inWeek(0))
	b.hide("x")
	b.week(0).moves("a bronze>bronze")
}

func TestTheNextWeekKeepsItsDeadlineThroughAReseating(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		b := newBoard(server.Client, "b", withLeague(2, 1, 0, metals...),
			testkit.Vars{"ties": "DENSE", "finalAfterSeconds": math.MaxInt32 - 1, "retentionSeconds": math.MaxInt32, "endsAt": weekStart(2)})
		b.play("x=2 a=1", inWeek(0))
		b.play("a=1", inWeek(1)) // alone, so that moving empties the keys of seats and groups
		b.removeFrom("x", ofWeek(0))
		b.week(1).seats("bronze +0 -0:", "silver +1 -0: a")
		server.Stop()
		for name, key := range boardKeys(t, store) {
			require.Positive(t, key.TTL, name)
		}
	})
}

func TestDamageToTheNextWeekDoesNotHoldUpTheReview(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	b := cheatAhead(store.Serve(t).Client, "b", longReview)
	for name := range boardKeys(t, store) {
		if strings.HasSuffix(name, "2024-01-08:groups") {
			require.NoError(t, store.Client.Set(t.Context(), store.Prefix+":"+name, "of another type", 0).Err())
		}
	}
	b.correct("x", 1, ofWeek(0))
	b.week(0).moves("a bronze>silver, x bronze>bronze")
	require.Equal(t, "bronze silver", b.tiers("x a"))
}
