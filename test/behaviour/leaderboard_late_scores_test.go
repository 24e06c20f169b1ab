package behaviour_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// clockAt is a time of day on Monday 2 March 2026.
func clockAt(hour, minute int) time.Time { return time.Date(2026, 3, 2, hour, minute, 0, 0, time.UTC) }

func madeAt(hour, minute int) testkit.Vars { return testkit.Vars{"at": clockAt(hour, minute)} }

func TestALateSetChangesNothing(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "rating", testkit.Vars{"operator": "SET"})
		b.score("a", 1500, testkit.Vars{"metadata": "new", "segments": []string{"DE"}})
		before := b.entry("a")

		late := b.score("a", 1200, testkit.Vars{"at": time.Now().Add(-time.Hour), "metadata": "old", "segments": []string{"FR"}})
		require.False(t, late.Changed)
		require.Equal(t, before, late.Entry)
		require.Equal(t, before, b.entry("a"))
		b.inSegment("FR").shows("")
	})
}

func TestAnEqualSetAlsoOutdatesEarlierOnes(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for name, rules := range map[string]struct {
			settings testkit.Vars
			rest     string
		}{"plain": {}, "tiebreakers": {withTiebreakers(lowestFirst), "/3"}} {
			b := newBoard(client, name, testkit.Vars{"operator": "SET"}, rules.settings)
			set := func(user string, score int, at testkit.Vars) bool {
				return b.play(fmt.Sprint(user, "=", score, rules.rest), at)[0].Changed
			}
			require.True(t, set("a", 1500, madeAt(10, 0)))
			require.True(t, set("b", 1500, madeAt(10, 30)))
			require.False(t, set("a", 1500, madeAt(12, 0)))
			require.False(t, set("a", 1500, madeAt(10, 45)))
			require.False(t, set("a", 1200, madeAt(11, 0)))
			require.Equal(t, "a b", b.listsAgree().users())
			require.Equal(t, clockAt(10, 0), b.entry("a").ReachedAt)

			b.hide("a")
			require.False(t, set("a", 1200, madeAt(11, 0)))
			require.False(t, set("a", 1500, madeAt(13, 0)))
			b.show("a")
			require.False(t, set("a", 1200, madeAt(12, 59)))
			require.Equal(t, "a b", b.listsAgree().users())

			require.True(t, set("a", 1200, madeAt(13, 0)), "at one time, the last to arrive wins")
			require.Equal(t, clockAt(13, 0), b.entry("a").ReachedAt)
		}
	})
}

func TestALateSetUndoesNoCorrection(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "rating", testkit.Vars{"operator": "SET"})
		b.score("a", 9999, madeAt(10, 0))
		b.correct("a", 100)
		b.score("a", 9999, madeAt(11, 0))
		b.shows("1 a 100")
		b.score("a", 120)
		b.shows("1 a 120")
	})
}

func TestASetAtTheLastInstantOfAPastDayUndoesNoCorrection(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		const endOfDay = "2026-03-02T23:59:59.999Z"
		b, dated := newBoard(client, "steps", testkit.Vars{"operator": "SET", "periods": []string{"DAILY"}}), testkit.Vars{"at": endOfDay}
		b.score("a", 9999, dated)
		b.correct("a", 100, dated)
		b.score("a", 9999, dated)
		b.in("at: %q", endOfDay).shows("1 a 100")
	})
}

func TestALateSetStillCountsForItsOwnDay(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "rating", testkit.Vars{"operator": "SET", "periods": []string{"ALL_TIME", "DAILY"}})
		b.score("a", 1500)
		b.score("a", 1200, madeAt(11, 0))
		b.shows("1 a 1500")
		b.in("period: DAILY, at: %q", clockAt(11, 0).Format(time.RFC3339)).shows("1 a 1200")
	})
}

func TestAnEqualBestTakesTheEarlierTime(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "best", testkit.Vars{"operator": "BEST"})
		b.score("b", 9, madeAt(10, 5))
		b.score("a", 9, madeAt(10, 9), testkit.Vars{"metadata": "second run"})
		require.False(t, b.score("a", 8, madeAt(10, 0)).Changed)
		require.False(t, b.score("a", 9, madeAt(10, 9)).Changed)
		b.shows("1 b 9, 2 a 9")

		earlier := b.overtake(5, b.inputs("a=9", madeAt(10, 1), testkit.Vars{"metadata": "first run"}))[0]
		require.True(t, earlier.Changed)
		require.Equal(t, "b", earlier.Overtaken.users())
		require.Equal(t, clockAt(10, 1), earlier.Entry.ReachedAt)
		require.Equal(t, "first run", *earlier.Entry.Metadata)
		b.shows("1 a 9, 2 b 9")
	})
}
