package behaviour_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestEqualScoresKeepTheirArrivalOrder(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		for _, order := range boardOrders {
			for _, score := range []int64{10, -10, 0, maxScore, -maxScore} {
				for _, at := range []any{nil, "2024-01-01T00:00:00.001Z"} {
					b := newBoard(client, fmt.Sprint(order, score, at), testkit.Vars{"order": order})
					b.play(fmt.Sprintf("m=%d z=%[1]d a=%[1]d", score), testkit.Vars{"at": at})
					b.shows(fmt.Sprintf("1 m %d, 2 z %[1]d, 3 a %[1]d", score))
				}
			}
		}
	})
}

func TestTieRulesInEveryList(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for ties, ranks := range map[string][]int{"FIRST_TO_REACH": {1, 2, 3, 4}, "SHARED": {1, 2, 2, 4}, "DENSE": {1, 2, 2, 3}} {
			for order, scores := range map[string]string{"HIGHEST_FIRST": "a=9 b=7 c=7 d=4", "LOWEST_FIRST": "a=4 b=7 c=7 d=9"} {
				b := newBoard(client, ties+order, testkit.Vars{"ties": ties, "order": order})
				outcomes, rows := b.play(scores), b.list("top")
				require.Equal(t, "a b c d", rows.users())
				require.Equal(t, rows, b.list(`among(userIds: ["d", "c", "b", "a"])`))
				for i, row := range rows {
					require.Equal(t, []int{ranks[i], i + 1}, []int{row.Rank, row.Position}, b.id)
					require.Equal(t, &row, outcomes[i].Entry)
					require.Equal(t, &row, b.entry(row.User.ID))
					require.Equal(t, rows[i:], b.page("offset: %d", i).Nodes)
					require.Equal(t, rows[i:], b.list("around(userId: %q, above: 0, below: %d)", row.User.ID, 3-i))
					require.Equal(t, row.Rank, b.list("top(first: 0, viewerId: %q)", row.User.ID)[0].Rank)
					require.Equal(t, row.Rank, *b.score(row.User.ID, 0).PreviousRank)
				}
			}
		}
	})
}

func TestDenseRanksFollowTheDistinctScores(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"ties": "DENSE"})
		b.play("a=0 b=5 b=-5")
		b.shows("1 a 0, 1 b 0")
		b.play(fmt.Sprintf("c=%d d=%d e=%[2]d", maxScore, maxScore-1))
		require.Equal(t, "3 b 0", b.entry("b").String())
		b.remove("d")
		require.Equal(t, "3 b 0", b.entry("b").String())
		b.play("e=1")
		require.Equal(t, "2 b 0", b.entry("b").String())
		b.remove("c")
		b.remove("e")
		require.Equal(t, "1 b 0", b.entry("b").String())
	})
}

func TestDecimalSumsTie(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		for _, order := range boardOrders {
			b := newBoard(client, order, testkit.Vars{"order": order, "ties": "SHARED"})
			b.play("a=0.1 a=0.2 b=0.3")
			b.shows("1 a 0.3, 1 b 0.3")
		}
	})
}
