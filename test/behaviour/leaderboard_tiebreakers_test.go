package behaviour_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestTiebreakersSeparateEqualScoresInTurn(t *testing.T) {
	const scores = "a=50/40/1 b=50/30/1 c=50/30/2 d=50/30/1 e=49/0/9 f=51/99/0"
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for _, c := range []struct{ order, first, second, ties, want string }{
			{highestFirst, lowestFirst, highestFirst, "FIRST_TO_REACH", "1f 2c 3b 4d 5a 6e"},
			{highestFirst, lowestFirst, highestFirst, "SHARED", "1f 2c 3b 3d 5a 6e"},
			{highestFirst, lowestFirst, lowestFirst, "DENSE", "1f 2b 2d 3c 4a 5e"},
			{lowestFirst, highestFirst, lowestFirst, "FIRST_TO_REACH", "1e 2a 3b 4d 5c 6f"},
			{lowestFirst, lowestFirst, lowestFirst, "SHARED", "1e 2b 2d 4c 5a 6f"},
			{lowestFirst, highestFirst, highestFirst, "DENSE", "1e 2a 3c 4b 4d 5f"},
		} {
			b := newBoard(client, c.want, testkit.Vars{"order": c.order, "ties": c.ties}, withTiebreakers(c.first, c.second))
			b.play(scores)
			require.Equal(t, c.want, b.listsAgree().join(func(r *boardRow) string { return fmt.Sprint(r.Rank, r.User.ID) }, " "))
		}
	})
}

func TestOperatorsTreatAResultAsAWhole(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for _, c := range []struct {
			operator, order, then, want string
			first, second               string
			changed                     bool
		}{
			{"BEST", highestFirst, highestFirst, "10/1", "10/1", "5/9", false},
			{"BEST", highestFirst, highestFirst, "11/0", "10/1", "11/0", true},
			{"BEST", highestFirst, lowestFirst, "10/1", "10/1", "10/2", false},
			{"BEST", lowestFirst, lowestFirst, "60/1", "60/2", "60/1", true},
			{"BEST", lowestFirst, lowestFirst, "60/2", "60/2", "60/2", false},
			{"BEST", lowestFirst, highestFirst, "60/-1", "60/-2", "60/-1", true},
			{"ADD", highestFirst, lowestFirst, "4/-1.5", "3/-2", "1/0.5", true},
			{"ADD", highestFirst, highestFirst, "3/0.3", "3/0.1", "0/0.2", true},
			{"ADD", lowestFirst, highestFirst, "3/0", "3/-2", "0/2", true},
			{"ADD", highestFirst, lowestFirst, "3/2", "3/2", "0/0.0000004", false},
			{"SET", highestFirst, highestFirst, "3/1", "3/2", "3/1", true},
			{"SET", lowestFirst, lowestFirst, "3/2", "3/2", "3/2", false},
		} {
			b := newBoard(client, fmt.Sprint(c), testkit.Vars{"operator": c.operator, "order": c.order}, withTiebreakers(c.then))
			b.play("a="+c.first, testkit.Vars{"at": viewTime(1), "metadata": "first"})
			outcome := b.play("a="+c.second, testkit.Vars{"at": viewTime(2), "metadata": "second"})[0]
			b.shows("1 a " + c.want)
			require.Equal(t, b.entry("a"), outcome.Entry, b.id)
			require.Equal(t, c.changed, outcome.Changed, b.id)
			reachedAt, metadata := viewTime(1), "first"
			if c.changed {
				reachedAt, metadata = viewTime(2), "second"
			}
			require.Equal(t, []any{reachedAt, metadata}, []any{outcome.Entry.ReachedAt, *outcome.Entry.Metadata}, b.id)
		}
	})
}

func TestTiebreakersAreExactOverTheirWholeRange(t *testing.T) {
	rising := strings.Fields(`-9007199254740991 -9007199254740990 -4294967296 -999999999.999999 -256 -255 -1 -0.000001 0
		0.000001 0.999999 1 255 256 999999999.999999 4294967296 9007199254740990 9007199254740991`)
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for _, order := range boardOrders {
			b := newBoard(client, order, testkit.Vars{"ties": "DENSE"}, withTiebreakers(order))
			bestFirst := slices.Clone(rising)
			if order == highestFirst {
				slices.Reverse(bestFirst)
			}
			var want []string
			for i, number := range bestFirst {
				want = append(want, fmt.Sprintf("%d %s 0/%[2]s@all", i+1, number))
			}
			for _, number := range slices.Backward(bestFirst) {
				b.play(fmt.Sprintf("%s=0/%[1]s@all", number))
			}
			b.shows(strings.Join(want, ", "))
			b.inSegment("all").shows(strings.Join(want, ", "))

			for _, outcome := range b.play("minus=0/-0 tiny=0/-0.0000001 -1=0/1") {
				require.Equal(t, "[0]", fmt.Sprint(outcome.Entry.Tiebreakers), "no negative zero")
			}
			zeros := b.list(`among(userIds: ["0", "minus", "tiny", "-1"])`)
			require.Equal(t, "0 minus tiny -1", zeros.users())
			require.Equal(t, zeros[0].Rank, zeros[3].Rank)
		}
	})
}

func TestCursorsHoldTheLongestIDsWithThreeTiebreakers(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		long := strings.Repeat("é", 63) + "}"
		b := newBoard(client, long+"b", withTiebreakers(highestFirst, lowestFirst, highestFirst))
		for _, user := range []string{"z", "a", "m"} {
			b.play(fmt.Sprintf("%s%s=-%d/-%[3]d/%[3]d/-999999999.999999@%[1]ss", long, user, maxScore))
		}
		rows := b.listsAgree()
		require.Equal(t, "z a m", strings.ReplaceAll(rows.users(), long, ""))
		require.Equal(t, rows, b.inSegment(long+"s").listsAgree())
	})
}

func TestACursorKeepsItsPlaceAmongTiebreakers(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withTiebreakers(highestFirst))
		b.play("a=5/4 b=5/3 c=5/2 d=5/1")
		cursor := b.page("first: 2").PageInfo.EndCursor
		b.play("b=0/9 above=5/3.5 below=5/2.5")
		require.Equal(t, "below c d", b.page("after: %q", cursor).Nodes.users())
		require.Equal(t, "b a above", b.page("before: %q", cursor).Nodes.users())
	})
}

func TestATiebreakerThatOverflowsInOnePeriodChangesNone(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		for _, order := range boardOrders {
			for _, sign := range []int64{1, -1} {
				b := newBoard(client, fmt.Sprint(order, sign), testkit.Vars{"periods": []string{"WEEKLY", "ALL_TIME"}}, withTiebreakers(lowestFirst, order))
				b.play(fmt.Sprintf("a=1/1/%d", sign*maxScore), inWeek(0))
				b.refuses("BAD_USER_INPUT", "tiebreakers", "a", 1, testkit.Vars{"tiebreakers": []int64{1, sign}}, inWeek(1))
				b.week(1).shows("")
				b.in("period: ALL_TIME").shows(fmt.Sprintf("1 a 1/1/%d", sign*maxScore))
			}
		}
	})
}

func TestTiebreakersArePartOfAnIdempotencyKey(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b, key := newBoard(client, "b", withTiebreakers(highestFirst, highestFirst)), testkit.Vars{"idempotencyKey": "k"}
		outcomes := b.play("a=5/1/23 a=5/1/23", key)
		require.Equal(t, []bool{false, true}, []bool{outcomes[0].Replayed, outcomes[1].Replayed})
		for _, other := range [][]int{{1, 24}, {23, 1}, {12, 3}, {-1, 23}} {
			b.refuses("CONFLICT", "idempotencyKey", "a", 5, key, testkit.Vars{"tiebreakers": other})
		}
		b.shows("1 a 5/1/23")

		plain := newBoard(client, "plain")
		plain.score("a", 5, key)
		require.True(t, plain.score("a", 5, key, testkit.Vars{"tiebreakers": []int{}}).Replayed)
	})
}
