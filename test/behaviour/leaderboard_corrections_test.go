package behaviour_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestACorrectionTouchesOneStandings(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", weeklyAndAllTime)
		b.score("a", 5000, inWeek(0))
		b.play("a=900 b=100", inWeek(1))

		corrected := b.correct("a", 90, ofWeek(1))
		require.Equal(t, "2 a 90", corrected.Entry.String())
		require.Equal(t, new(900.0), corrected.PreviousScore)
		b.week(1).shows("1 b 100, 2 a 90")
		b.week(0).shows("1 a 5000")
		b.allTime().shows("1 a 5900, 2 b 100")

		b.correct("a", 5090, testkit.Vars{"period": "ALL_TIME"})
		b.score("a", 1, inWeek(1))
		b.week(1).shows("1 b 100, 2 a 91")
		b.allTime().shows("1 a 5091, 2 b 100")
	})
}

func TestACorrectionKeepsWhatItOmits(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withTiebreakers(lowestFirst), testkit.Vars{"order": lowestFirst})
		b.play("a=5/1 b=1/1@DE c=5/1", testkit.Vars{"at": weekStart(0), "metadata": "m"})

		entry := b.correct("b", 5).Entry
		require.Equal(t, "2 b 5/1@DE", entry.String(), "it arrived between the two")
		require.Equal(t, weekStart(0), entry.ReachedAt)
		require.Equal(t, new("m"), entry.Metadata)
		require.Equal(t, *entry, b.listsAgree()[1])
		require.Equal(t, entry, b.correct("b", 5, testkit.Vars{"reachedAt": weekStart(0)}).Entry)

		require.Equal(t, "3 b 5/1@DE", b.correct("b", 5, testkit.Vars{"reachedAt": weekStart(1)}).Entry.String())
		require.Equal(t, "1 b 5/0@FR", b.correct("b", 5, testkit.Vars{"tiebreakers": []int{0}, "segments": []string{"FR"}}).Entry.String())
		b.inSegment("DE").shows("")
		require.Equal(t, "1 b 0.123457/0", b.correct("b", 0.1234567, testkit.Vars{"segments": []string{}}).Entry.String())
	})
}

func TestACorrectionCanAddAnEntryWhateverBansAndLimitsSay(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", weeklyAndAllTime, withLimits(testkit.Vars{"max": 10, "perMinute": 1}))
		b.ban("a", true)
		added := b.correct("a", 99, ofWeek(0))
		require.Nil(t, added.PreviousScore)
		require.Equal(t, weekStart(1).Add(-time.Millisecond), added.Entry.ReachedAt)
		b.correct("b", 99, ofWeek(0))
		b.week(0).shows("1 a 99, 2 b 99")
		b.allTime().shows("")

		b.hide("a")
		require.Equal(t, scoreOutcome{PreviousScore: new(99.0)}, b.correct("a", 100, ofWeek(0)))
		require.Equal(t, scoreOutcome{}, b.correct("a", 1, ofWeek(1)))
		b.week(0).shows("1 b 99")
		b.week(1).shows("")
		b.show("a")
		b.week(0).shows("1 a 100, 2 b 99")
		require.Equal(t, 2, b.remove("a"), "the standings that a correction began are kept like any other")

		plain := newBoard(client, "plain")
		plain.correct("a", 1, testkit.Vars{"segments": []string{"DE"}})
		plain.inSegment("DE").shows("1 a 1@DE")
	})
}

func TestARefusedCorrectionOrSanctionChangesNothing(t *testing.T) {
	type fields = testkit.Vars
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		before := keysAfter(t, store, func(b testBoard) {
			newBoard(b.Client, b.id, weeklyAndAllTime, withTiebreakers(lowestFirst), fields{"startsAt": weekStart(1)}).play("a=1/1", inWeek(1))
			newBoard(b.Client, "plain")
			newBoard(b.Client, "upcoming", fields{"startsAt": "2200-01-01T00:00:00Z"})
			newBoard(b.Client, "expiring", weeklyAndAllTime, fields{"retentionSeconds": 60})
		})
		require.Equal(t, before, keysAfter(t, store, func(b testBoard) {
			on := func(id string) testBoard { return testBoard{Client: b.Client, id: id} }
			for field, all := range map[string][]fields{
				"score":       {{"score": maxScore + 1}},
				"userId":      {{"userId": ""}, {"userId": "a\nb"}},
				"period":      {{"period": "DAILY"}},
				"tiebreakers": {{"tiebreakers": []int{}}, {"tiebreakers": []int{1, 2}}, {"tiebreakers": []int{maxScore + 1}}, {"userId": "new"}},
				"segments":    {{"segments": []string{""}}, {"segments": strings.Split("abcde", "")}},
				"reachedAt": {
					{"reachedAt": weekStart(1).Add(-time.Millisecond)}, {"reachedAt": weekStart(2)},
					{"period": "ALL_TIME", "reachedAt": weekStart(0)}, {"period": "ALL_TIME", "reachedAt": time.Now().Add(time.Hour)},
				},
			} {
				for _, input := range all {
					b.refusesToCorrect("BAD_USER_INPUT", field, "a", 2, ofWeek(1), input)
				}
			}
			b.refusesToCorrect("NOT_FOUND", "at", "a", 2, ofWeek(0))
			b.refusesToCorrect("LEADERBOARD_CLOSED", "at", "a", 2, fields{"at": "2200-01-01T00:00:00Z"})
			on("upcoming").refusesToCorrect("LEADERBOARD_CLOSED", "at", "a", 2)
			on("expiring").refusesToCorrect("NOT_FOUND", "at", "a", 2, ofWeek(0))
			on("missing").refusesToCorrect("NOT_FOUND", "leaderboardId", "a", 2)
			on("plain").refusesToCorrect("BAD_USER_INPUT", "tiebreakers", "a", 2, fields{"tiebreakers": []int{1}, "segments": []string{"DE"}})

			b.Fails("BAD_USER_INPUT", "at", removeInQuery, b.userInput("a", inWeek(1)))
			b.Fails("BAD_USER_INPUT", "period", removeInQuery, b.userInput("a", fields{"period": "DAILY"}))
			for query, imposed := range map[string]fields{hideQuery: {"hidden": true}, banWithQuery: {"banned": true}} {
				b.Fails("BAD_USER_INPUT", "reason", query, on("plain").userInput("a", imposed, fields{"reason": strings.Repeat("x", 513)}))
				b.Fails("BAD_USER_INPUT", "userId", query, on("plain").userInput("", imposed, fields{"reason": "r"}))
				b.Fails("NOT_FOUND", "leaderboardId", query, on("missing").userInput("a", imposed))
			}
		}))
	})
}

func TestRemovingAnEntryFromOnePeriod(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", weeklyAndAllTime, testkit.Vars{"startsAt": weekStart(1)})
		b.play("a=9@DE b=7", inWeek(1))
		b.play("a=1", inWeek(2))

		require.Equal(t, 1, b.removeFrom("a", ofWeek(1)))
		for _, week := range []int{0, 1, 3} {
			require.Zero(t, b.removeFrom("a", ofWeek(week)))
		}
		b.week(1).shows("1 b 7")
		b.week(1).inSegment("DE").shows("")
		b.week(2).shows("1 a 1")
		b.allTime().shows("1 a 10@DE, 2 b 7")
	})
}

func TestACorrectionSeatsANewEntryUntilMovesAreSettled(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := silverCohort(client, "b")
		b.correct("new", 1, ofWeek(3))
		b.seats("silver +1 -1: a b c", "bronze +1 -0: new")

		b.score("other", 1, inWeek(4))
		require.Equal(t, "silver", b.tiers("new"))
		b.refusesToCorrect("LEADERBOARD_CLOSED", "at", "late", 1, ofWeek(3))
		b.correct("late", 1, testkit.Vars{"period": "ALL_TIME"})
	})
}
