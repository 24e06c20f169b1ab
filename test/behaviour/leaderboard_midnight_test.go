package behaviour_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// wednesday is the midnight that the tests below begin an hour before.
var wednesday = time.Date(2026, time.March, 4, 0, 0, 0, 0, time.UTC)

func onTuesdayNight(t *testing.T, test func(*testing.T, *testkit.Simulation)) {
	t.Parallel()
	testkit.Simulate(t, wednesday.Add(-time.Hour), test)
}

// arrowBoard has rankMovement, and windows of three days if it has any.
func arrowBoard(server *testkit.Simulation, period string, more ...testkit.Vars) testBoard {
	settings := testkit.Vars{"periods": []string{period}, "rankMovement": true}
	if period == "ROLLING" {
		settings["rollingDays"] = 3
	}
	return newBoard(server.Client, period, append(more, settings)...)
}

// followArrows returns a function that waits for the next event.
func followArrows(server *testkit.Simulation, board testBoard) (next func() string) {
	live := server.Follow(`subscription($id: ID!) { standings(leaderboardId: $id, skipUnchanged: true) { top `+arrowFields+` } }`, testkit.Vars{"id": board.id})
	return func() string { return arrowsAt(live.Next(), "standings.top") }
}

func TestSubscribersGetTheNewDayWithNoWrite(t *testing.T) {
	t.Parallel()
	for period, want := range map[string]string{"DAILY": "", "ROLLING": "a:1 b:2", "WEEKLY": "a:1 b:2", "ALL_TIME": "a:1 b:2"} {
		t.Run(period, func(t *testing.T) {
			onTuesdayNight(t, func(t *testing.T, server *testkit.Simulation) {
				board := arrowBoard(server, period)
				board.play("a=2 b=1")
				server.SkipTo(wednesday.Add(-5 * time.Second))
				next := followArrows(server, board)
				require.Equal(t, "a:- b:-", next())
				require.Equal(t, want, next())
				require.WithinRange(t, time.Now(), wednesday, wednesday.Add(2*time.Second))
			})
		})
	}
}

func TestSubscribersSeeAChangeToTheDayBeforeInTheirArrows(t *testing.T) {
	t.Parallel()
	for period, daysAgo := range map[string]int{"DAILY": 1, "ROLLING": 3} {
		t.Run(period, func(t *testing.T) {
			onTuesdayNight(t, func(t *testing.T, server *testkit.Simulation) {
				board, late := arrowBoard(server, period), testkit.Vars{"at": time.Now().AddDate(0, 0, -daysAgo)}
				board.play("a=2 b=1")
				next := followArrows(server, board)
				require.Equal(t, "a:- b:-", next())
				board.play("b=1", late)
				require.Equal(t, "a:- b:1", next())
				board.setHidden("b", true)
				require.Equal(t, "a:-", next())
			})
		})
	}
}

func TestArrowsEndWithAnEventAndReturnWhenItIsExtended(t *testing.T) {
	t.Parallel()
	for _, period := range []string{"ROLLING", "ALL_TIME"} {
		t.Run(period, func(t *testing.T) {
			onTuesdayNight(t, func(t *testing.T, server *testkit.Simulation) {
				end := wednesday.Add(12 * time.Hour)
				board := arrowBoard(server, period, testkit.Vars{"endsAt": end, "retentionSeconds": 2 * secondsInADay})
				board.play("a=2 b=1")
				server.SkipTo(end.Add(-5 * time.Second))
				board.play("b=2")
				next := followArrows(server, board)
				require.Equal(t, "b:2 a:1", next())
				require.Equal(t, "b:- a:-", next())
				board.update(testkit.Vars{"endsAt": end.Add(time.Minute)})
				require.Equal(t, "b:2 a:1", next())
			})
		})
	}
}

func TestAnEventThatIsReopenedADayLaterHasThatDaysArrows(t *testing.T) {
	onTuesdayNight(t, func(t *testing.T, server *testkit.Simulation) {
		event := testkit.Vars{"endsAt": wednesday.Add(time.Hour), "retentionSeconds": 2 * secondsInADay}
		boards := []testBoard{arrowBoard(server, "ROLLING", event), arrowBoard(server, "ALL_TIME", event)}
		for _, scores := range []string{"a=2 b=1", "b=2"} {
			for _, board := range boards {
				board.play(scores)
			}
			server.SkipTo(time.Now().Add(90 * time.Minute))
		}
		server.SkipTo(wednesday.AddDate(0, 0, 1).Add(time.Hour))
		for _, board := range boards {
			board.play("c=1", testkit.Vars{"at": wednesday})
			board.update(testkit.Vars{"endsAt": wednesday.AddDate(0, 0, 2)})
			board.play("a=2")
		}
		boards[0].cameFrom("a:2 b:1 c:3")
		boards[1].cameFrom("a:2 b:1 c:-")

		server.SkipTo(wednesday.AddDate(0, 0, 4).Add(time.Second), func() {
			testkit.AwaitTime(wednesday.AddDate(0, 0, 4))
			require.Empty(t, boardKeys(t, server.Store).Names(), "both have expired")
		})
	})
}

func TestARemovalCountsNoStandingsThatHaveJustExpired(t *testing.T) {
	onTuesdayNight(t, func(t *testing.T, server *testkit.Simulation) {
		board := newBoard(server.Client, "b", testkit.Vars{"periods": []string{"DAILY"}, "retentionSeconds": secondsInADay})
		server.SkipTo(wednesday.Add(-time.Millisecond))
		board.play("a=1", testkit.Vars{"at": wednesday.AddDate(0, 0, -2)})
		board.play("a=1")
		testkit.AwaitTime(wednesday)
		require.Equal(t, 1, board.remove("a"))
	})
}
