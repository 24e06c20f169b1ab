package behaviour_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// silverCohort returns a league in whose third week a, b and c fill one silver cohort, in that order.
func silverCohort(client testkit.Client, id string) testBoard {
	b := newBoard(client, id, withLeague(3, 1, 1, metals...), testkit.Vars{"periods": []string{"WEEKLY", "ALL_TIME"}}).week(3)
	for week, user := range []string{"a", "b", "c"} {
		b.score(user, 1, inWeek(week))
	}
	b.play("a=3 b=2 c=1", inWeek(3))
	b.seats("silver +1 -1: a b c")
	return b
}

func TestModerationMovesTiersOnlyUntilTheyAreSettled(t *testing.T) {
	remove := func(b testBoard, user string) { b.remove(user) }
	promote := func(b testBoard, user string) { b.correct(user, 9, ofWeek(3)) }
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for name, c := range map[string]struct {
			moderate                    func(testBoard, string)
			user, cohort, open, settled string
		}{
			"the first is removed":  {remove, "a", "silver +1 -0: b c", "silver gold silver", "gold silver bronze"},
			"the last is removed":   {remove, "c", "silver +1 -0: a b", "gold silver silver", "gold silver bronze"},
			"the first is erased":   {testBoard.erase, "a", "silver +1 -0: b c", "bronze gold silver", "bronze silver bronze"},
			"the second is erased":  {testBoard.erase, "b", "silver +1 -0: a c", "gold bronze silver", "gold bronze bronze"},
			"the first is hidden":   {testBoard.hide, "a", "silver +1 -0: b c", "silver gold silver", "gold silver bronze"},
			"the last is hidden":    {testBoard.hide, "c", "silver +1 -0: a b", "gold silver silver", "gold silver bronze"},
			"the last is corrected": {promote, "c", "silver +1 -1: c a b", "silver bronze gold", "gold silver bronze"},
		} {
			open := silverCohort(client, name)
			c.moderate(open, c.user)
			open.seats(c.cohort)
			require.Equal(t, open.entry(c.user) == nil, open.cohort(c.user) == nil, name)
			require.Equal(t, c.open, open.tiers("a b c"), name)
			open.score("other", 1, inWeek(4))
			require.Equal(t, c.open, open.tiers("a b c"), name)

			settled := silverCohort(client, name+" later")
			settled.score("other", 1, inWeek(4))
			settled.remove("other")
			c.moderate(settled, c.user)
			settled.seats(c.cohort)
			require.Equal(t, c.settled, settled.tiers("a b c"), name)
		}
	})
}

func TestNoSeatIsEverFreed(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(2, 1, 1, metals...)).week(0)
		b.play("removed=2 erased=1", inWeek(0))
		b.remove("removed")
		b.erase("erased")
		b.seats("bronze +0 -0:")
		require.Zero(t, b.count())

		b.play("new=3 erased=2 removed=1", inWeek(0))
		b.seats("bronze +1 -0: removed", "bronze +1 -0: new erased")
		require.Equal(t, "silver silver bronze", b.tiers("removed new erased"))
	})
}
