package behaviour_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestAheadIsTheNearestBetterRank(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for ties, want := range map[string]map[string]string{
			"FIRST_TO_REACH": {"a2": "a1", "b1": "a2", "b2": "b1", "c": "b2", "d": "c"},
			"SHARED":         {"b1": "a2", "b2": "a2", "c": "b2", "d": "c"},
			"DENSE":          {"b1": "a2", "b2": "a2", "c": "b2", "d": "c"},
		} {
			plain := newBoard(client, ties, testkit.Vars{"ties": ties})
			plain.play("a1=9 a2=9 b1=7 b2=7 c=5 d=4")
			mixed := newBoard(client, ties+" mixed", testkit.Vars{"ties": ties, "order": lowestFirst}, withTiebreakers(highestFirst))
			mixed.play("best=0/0@R a1=1/0@S a2=1/0@S x=2/0 b1=7/2@S b2=7/2@S y=7/2 c=7/1@S d=8/9@S")
			for _, b := range []testBoard{plain, mixed.inSegment("S")} {
				for _, user := range []string{"a1", "a2", "b1", "b2", "c", "d", "x"} {
					var rival *boardRow
					if want[user] != "" {
						rival = b.entry(want[user])
					}
					require.Equal(t, rival, b.ahead(user), "%s on %s", user, b.id)
				}
			}
		}
		setProfileName(client, "c", "Cy")
		const own = `{ leaderboard(id: "SHARED") { standings { ahead { isViewer user { name } } } } }`
		require.JSONEq(t, `{"isViewer": false, "user": {"name": "Cy"}}`, client.As(t, "d").Must(own, nil).At("leaderboard.standings.ahead"))
		require.Equal(t, "null", client.Must(own, nil).At("leaderboard.standings.ahead"))
	})
}

func TestRankOfIsTheRankThatANewEntryTakes(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for ties, want := range map[string][]int{"FIRST_TO_REACH": {1, 2, 2, 4, 4, 5}, "SHARED": {1, 1, 2, 2, 4, 5}, "DENSE": {1, 1, 2, 2, 3, 4}} {
			plain := newBoard(client, ties, testkit.Vars{"ties": ties})
			require.Equal(t, 1, plain.rankOf(0))
			plain.play("a=9 b=7 c=7 d=4")
			mixed := newBoard(client, ties+" mixed", testkit.Vars{"ties": ties}, withTiebreakers(lowestFirst))
			mixed.play("x=99/0@R a=5/-9@S b=5/-7@S y=5/-7 c=5/-7@S d=5/-4@S z=0/0@T")
			for i, score := range []float64{maxScore, 9, 7.000001, 6.9999999, 6.999999, -maxScore} {
				require.Equal(t, want[i], plain.rankOf(score), "%v under %s", score, ties)
				require.Equal(t, want[i], mixed.inSegment("S").rankOf(5, -score), "%v under %s", score, ties)
			}
			require.Equal(t, 1, mixed.inSegment("empty").rankOf(0, 0))
			foretold := mixed.rankOf(5, -7)
			require.Equal(t, foretold, mixed.play("new=5/-7")[0].Entry.Rank)
		}
	})
}

func TestSubscribersFollowTheirRivalAndATargetRank(t *testing.T) {
	eachLiveTransport(t, func(t *testing.T, server *testkit.Server, transport testkit.Transport) {
		const query = `subscription { standings(leaderboardId: "live") { ahead { score } rankOf(score: 6) } }`
		b := testBoard{Client: server.Client, id: "live"}
		b.play("a=9 b=5")
		first, second := server.As(t, "a").Subscribe(t, transport, query, nil), server.As(t, "b").Subscribe(t, transport, query, nil)
		first.Until("standings", `{"ahead":null,"rankOf":2}`)
		second.Until("standings", `{"ahead":{"score":9},"rankOf":2}`)
		b.play("b=5")
		first.Until("standings", `{"ahead":{"score":10},"rankOf":3}`)
		second.Until("standings", `{"ahead":null,"rankOf":3}`)
	})
}

func TestEachScoreOfABatchNamesWhomItOvertook(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"ties": "SHARED"})
		b.play("a=9 b=7@DE c=5")
		steps := [][2]string{
			{"c=5", "2 a 9, 3 b 7@DE"},
			{"new=8", ""},
			{"b=2", "4 new 8"}, // level with a, who was there first
			{"c=1", ""},
			{"c=-9", ""},
			{"b=0@FR", ""},
			{"c=7", "4 new 8"},
			{"new=2", "2 a 9, 2 b 9@FR, 2 c 9"},
		}
		var inputs []any
		for _, step := range steps {
			inputs = append(inputs, b.inputs(step[0])...)
		}
		for i, outcome := range b.overtake(10, inputs) {
			require.Equal(t, steps[i][1], outcome.Overtaken.String(), steps[i][0])
		}

		twice := b.overtake(10, b.inputs("c=9 c=9", testkit.Vars{"idempotencyKey": "k"}))
		require.Equal(t, "new a b", twice[0].Overtaken.users())
		require.Equal(t, boardRows{}, twice[1].Overtaken, "a replay")
	})
}

func TestOvertakenGivesEachAliasItsRowsWithProfiles(t *testing.T) {
	const query = `mutation($in: SubmitScoreInput!, $n: Int) { it: submitScore(input: $in) {
		none: overtaken(first: 0) { rank } ...named usual: overtaken { rank } most: overtaken(first: $n) ` + boardRowFields + `
	} } fragment named on SubmitScorePayload { two: overtaken(first: 2) { user { name } } }`
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b")
		b.fill(120)
		setProfileName(client, "p3", "Third")
		variables := b.scoreInput("p120", 118.5)
		for _, bad := range []int{-1, 1001} {
			variables["n"] = bad
			b.Fails("BAD_USER_INPUT", "first", query, variables)
		}
		require.Equal(t, "120 p120 1", b.entry("p120").String())

		variables["n"] = 1000
		reply := b.Must(query, variables)
		require.Equal(t, "[]", reply.At("it.none"))
		require.JSONEq(t, `[{"user": {"name": null}}, {"user": {"name": "Third"}}]`, reply.At("it.two"))
		require.Len(t, testkit.Get[boardRows](t, reply, "it.usual"), 10)
		require.Equal(t, b.page("first: 100, offset: 2").Nodes, testkit.Get[boardRows](t, reply, "it.most"))
	})
}

func TestOvertakenDescribesTheFirstPeriod(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for period, want := range map[string]string{"WEEKLY,ALL_TIME": "2 b 5/1", "ALL_TIME,WEEKLY": "2 old 5/1, 3 b 5/1"} {
			b := newBoard(client, period, testkit.Vars{"periods": strings.Split(period, ",")}, withTiebreakers(highestFirst))
			b.play("old=5/1", inWeek(0))
			b.play("a=5/0 b=5/1", inWeek(1))
			require.Equal(t, want, b.overtake(10, b.inputs("a=0/2", inWeek(1)))[0].Overtaken.String())
		}
	})
}
