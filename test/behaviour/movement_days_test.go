package behaviour_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// notesIn returns the names of the keys that hold the day's changes.
func notesIn(t *testing.T, store *testkit.Store) []string {
	return slices.DeleteFunc(store.Dump(t).Names(), func(name string) bool {
		return !strings.HasSuffix(name, ":notes") && !strings.HasSuffix(name, ":places")
	})
}

func TestArrowsTurnAtTheLeaderboardsOwnMidnight(t *testing.T) {
	t.Parallel()
	// New York's clocks go back on 1 November, so the day that begins at 04:00 on 31 October has 25 hours.
	begins, ends := time.Date(2026, 10, 31, 8, 0, 0, 0, time.UTC), time.Date(2026, 11, 1, 9, 0, 0, 0, time.UTC)
	testkit.Simulate(t, begins.Add(-time.Hour), func(t *testing.T, sim *testkit.Simulation) {
		b := newBoard(sim.Client, "b", withMovement, testkit.Vars{"timeZone": "America/New_York", "dayStartsAtHour": 4})
		b.play("a=9 b=7")
		sim.SkipTo(begins)
		b.play("b=5")
		sim.SkipTo(ends.Add(-2 * time.Second))
		events := sim.Follow(`subscription { standings(leaderboardId: "b") { top `+arrowFields+` } }`, nil)
		require.Equal(t, "b:2 a:1", arrowsAt(events.Next(), "standings.top"))
		require.Equal(t, "b:1 a:2", arrowsAt(events.Next(), "standings.top"))
		require.WithinRange(t, time.Now(), ends, ends.Add(time.Second))
		b.cameFrom("b:1 a:2")
		b.play("a=5")
		b.cameFrom("a:2 b:1")
	})
}

func TestAScoreCountsForTheDayOfItsVeryMillisecond(t *testing.T) {
	t.Parallel()
	testkit.Simulate(t, mayAt(5, 12), func(_ *testing.T, sim *testkit.Simulation) {
		b := newBoard(sim.Client, "b", withMovement)
		b.play("a=9 b=7 c=5")
		sim.SkipTo(mayAt(7, 0).Add(-time.Millisecond))
		b.play("b=5")
		b.cameFrom("b:2 a:1 c:3")
		testkit.AwaitTime(mayAt(7, 0))
		b.cameFrom("b:1 a:2 c:3")
		b.play("c=50")
		b.cameFrom("c:3 b:1 a:2")
	})
}

func TestOnlyWholeCurrentStandingsHaveArrows(t *testing.T) {
	t.Parallel()
	testkit.Simulate(t, mayAt(9, 12), func(t *testing.T, sim *testkit.Simulation) {
		b := newBoard(sim.Client, "b", withMovement, withLeague(5, 1, 1, "low", "high"),
			testkit.Vars{"periods": []string{"WEEKLY", "MONTHLY", "DAILY"}, "endsAt": mayAt(11, 15), "retentionSeconds": 18 * 3600})
		b.play("a=9 b=7")
		sim.SkipTo(mayAt(10, 12))
		b.play("b=5")
		reply := b.read(`top { tier ...` + arrowFields + ` } cohort(userId: "a") { entries ` + arrowFields + ` }`)
		require.Equal(t, "b:2 a:1", arrowsAt(reply, "top"))
		require.JSONEq(t, `"low"`, reply.At("top.0.tier"))
		require.Equal(t, "b:- a:-", arrowsAt(reply, "cohort.entries"))

		sim.SkipTo(mayAt(10, 18).Add(-time.Second))
		b.in("period: DAILY").cameFrom("b:2")
		testkit.AwaitTime(mayAt(10, 18)) // the day before expires
		b.in("period: DAILY").cameFrom("b:-")

		sim.SkipTo(mayAt(11, 12)) // a Monday
		b.play("a=50")
		b.cameFrom("a:-")
		b.in("periodsAgo: 1").cameFrom("b:- a:-")
		month := b.in("period: MONTHLY")
		month.cameFrom("a:2 b:1")

		sim.SkipTo(mayAt(11, 16))
		month.cameFrom("a:- b:-")
		b.correct("b", 100, testkit.Vars{"period": "MONTHLY"})
		b.update(testkit.Vars{"endsAt": mayAt(20, 0)})
		month.cameFrom("b:1 a:2")
	})
}

func TestTurningRankMovementOnAndOff(t *testing.T) {
	t.Parallel()
	testkit.Simulate(t, mayAt(5, 12), func(t *testing.T, sim *testkit.Simulation) {
		b := newBoard(sim.Client, "b")
		b.play("a=9 b=7")
		sim.SkipTo(mayAt(6, 12))
		b.play("b=5")
		b.cameFrom("b:- a:-")
		b.update(withMovement)
		b.play("c=1")
		b.cameFrom("b:- a:- c:-")

		sim.SkipTo(mayAt(7, 12), func() { require.Empty(t, notesIn(t, sim.Store)) })
		b.play("a=5")
		b.update(testkit.Vars{"rankMovement": true, "name": "B"})
		b.cameFrom("a:2 b:1 c:3")
		sim.SkipTo(mayAt(7, 13), func() { require.Len(t, notesIn(t, sim.Store), 2) })
		b.cameFrom("a:2 b:1 c:3")

		b.update(testkit.Vars{"rankMovement": false})
		b.play("c=50")
		sim.SkipTo(mayAt(7, 14), func() { require.Empty(t, notesIn(t, sim.Store)) })
		b.update(withMovement)
		b.cameFrom("c:- a:- b:-")
	})
}

func TestNotesGoWithTheirDayTheirStandingsAndTheirUser(t *testing.T) {
	t.Parallel()
	testkit.Simulate(t, mayAt(5, 12), func(t *testing.T, sim *testkit.Simulation) {
		boards := map[string]testBoard{}
		for _, id := range []string{"kept", "deleted", "shortened"} {
			boards[id] = newBoard(sim.Client, id, withMovement)
			boards[id].play("idle=9 erased=7 busy=5")
		}
		sim.SkipTo(mayAt(6, 12))
		for _, b := range boards {
			b.play("erased=1 busy=1")
		}
		boards["kept"].hide("erased")
		boards["kept"].erase("erased")
		boards["deleted"].delete()
		boards["shortened"].update(testkit.Vars{"endsAt": mayAt(6, 13), "retentionSeconds": 0})

		sim.SkipTo(mayAt(6, 14))
		sim.SkipTo(mayAt(7, 0), func() {
			dump, notes := sim.Store.Dump(t), notesIn(t, sim.Store)
			require.Empty(t, dump.Mentioning("erased"))
			require.Len(t, notes, 2)
			require.Subset(t, dump.Mentioning("{b:kept}"), notes)
			require.Subset(t, dump.Mentioning("busy"), notes)
			require.NotContains(t, dump.Mentioning("idle"), notes[0])
			require.NotContains(t, dump.Mentioning("idle"), notes[1])
		})
		sim.SkipTo(mayAt(7, 1), func() { require.Empty(t, notesIn(t, sim.Store)) })
	})
}
