package behaviour_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestAUserWhoIsShownAgainIsExactlyWhereTheyWere(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for _, ties := range boardTieRules {
			b := newBoard(client, ties, testkit.Vars{"ties": ties})
			b.play("a=5@DE b=5@DE,guild c=5@DE", testkit.Vars{"at": weekStart(0), "metadata": "m"})
			before, inSegment := b.listsAgree(), b.inSegment("DE").listsAgree()

			b.hide("b")
			b.hide("b")
			require.Equal(t, "a c", b.listsAgree().users())
			require.Equal(t, "a c", b.inSegment("DE").listsAgree().users())
			b.inSegment("guild").shows("")
			own := b.via(client.As(t, "b"))
			require.JSONEq(t, `{"entry": null, "ahead": null, "around": [], "among": [], "top": []}`,
				string(own.read(`entry { rank } ahead { rank } around { rank } among(userIds: ["b"]) { rank } top(first: 0) { rank }`).Data))

			b.show("b")
			b.show("b")
			require.Equal(t, before, b.listsAgree())
			require.Equal(t, inSegment, b.inSegment("DE").listsAgree())
		}
	})
}

func TestAHiddenScoreHoldsNoDenseRank(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"ties": "DENSE"})
		b.play("a=9 b=7 c=4")
		b.hide("b")
		b.shows("1 a 9, 2 c 4")
		require.Equal(t, 2, b.rankOf(5))
		require.Equal(t, "1 a 9", b.ahead("c").String())

		b.play("d=0.3 e=0.3 f=0")
		b.hide("d")
		b.show("d")
		require.Equal(t, 4, b.entry("f").Rank, "a decimal that comes back is still one score")
	})
}

func TestAHiddenUsersScoresApplyAndShowNothing(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", weeklyAndAllTime).week(0)
		b.play("a=9 b=7", inWeek(0))
		b.hide("b")
		b.hide("new")

		inputs := b.inputs("b=5@DE b=0 new=1", inWeek(0))
		inputs[0].(testkit.Vars)["idempotencyKey"] = "k"
		require.Equal(t, []scoreOutcome{
			{PreviousScore: new(7.0), Changed: true, Overtaken: boardRows{}},
			{PreviousScore: new(12.0), Overtaken: boardRows{}},
			{Changed: true, Overtaken: boardRows{}},
		}, b.overtake(10, inputs))
		require.Equal(t, []scoreOutcome{{PreviousScore: new(12.0), Replayed: true, Overtaken: boardRows{}}}, b.overtake(10, inputs[:1]))
		require.Empty(t, b.overtake(10, b.inputs("a=9", inWeek(0)))[0].Overtaken)
		b.score("b", 2, inWeek(1))
		b.week(1).shows("")
		b.allTime().shows("1 a 18")

		b.show("b")
		b.shows("1 a 18, 2 b 12@DE")
		b.week(1).shows("1 b 2")
		b.allTime().inSegment("DE").shows("1 b 14@DE")
	})
}

func TestHidingIsForOneLeaderboardAndOutlastsARemoval(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b, other := newBoard(client, "b", weeklyAndAllTime), newBoard(client, "other")
		b.play("a=9@DE")
		other.play("a=9")
		b.hide("a")
		other.shows("1 a 9")

		require.Equal(t, 2, b.remove("a"))
		require.Equal(t, scoreOutcome{Changed: true}, b.score("a", 1))
		b.show("a")
		b.shows("1 a 1")
	})
}

// One script visits a hundred stretches.
func TestHidingReachesEveryKeptPeriodWhateverRunsBesideIt(t *testing.T) {
	const days = 130
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"periods": []string{"DAILY", "ALL_TIME"}})
		day := func(i int) testBoard {
			return b.in(`at: "%s"`, weekStart(0).AddDate(0, 0, i).Format("2006-01-02T15:04:05Z"))
		}
		b.batch(days, func(i int) testkit.Vars {
			return b.scoreInput("a", 1, testkit.Vars{"at": weekStart(0).AddDate(0, 0, i)})
		})
		requireCounts := func(want int) {
			for i := range days {
				require.Equal(t, want, day(i).count(), "day %d", i)
			}
			require.Equal(t, want, b.allTime().count())
		}
		b.hide("a")
		requireCounts(0)

		var calls sync.WaitGroup
		for i := range 8 {
			calls.Go(func() {
				reply, err := client.Try(hideQuery, b.userInput("a", testkit.Vars{"hidden": i%2 == 0}))
				assert.NoError(t, err)
				assert.Empty(t, reply.Errors)
			})
			calls.Go(func() {
				reply, err := client.Try(scoreQuery, b.scoreInput("a", 1, inWeek(i)))
				assert.NoError(t, err)
				assert.Empty(t, reply.Errors)
			})
		}
		calls.Wait()
		if b.field(`restriction(userId: "a") { __typename }`) == "null" {
			requireCounts(1)
		} else {
			requireCounts(0)
		}
		b.show("a")
		requireCounts(1)
		b.allTime().shows(fmt.Sprint("1 a ", days+8))
	})
}

func TestModerationReachesTheCachesAndSubscribersOfOtherServers(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	b := newBoard(store.Serve(t).Client, "live")
	b.play("a=9 b=7")
	reader := b.via(store.Serve(t).Client)
	events := reader.Subscribe(t, testkit.SSE, liveStandings, nil)
	for _, step := range []struct {
		do        func()
		rows, top string
	}{
		{func() {}, "1 a 9, 2 b 7", "9"},
		{func() { b.hide("a") }, "1 b 7", "7"},
		{func() { b.show("a") }, "1 a 9, 2 b 7", "9"},
		{func() { b.correct("a", 8) }, "1 a 8, 2 b 7", "8"},
		{func() { b.removeFrom("a", testkit.Vars{"period": "ALL_TIME"}) }, "1 b 7", "7"},
	} {
		step.do()
		require.Equal(t, step.rows, reader.list("top").String())
		events.Until("standings.top.0.score", step.top)
	}
}
