package behaviour_test

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/testkit"
)

func TestLeaderboardsAgreeWithASortedSlice(t *testing.T) {
	eachBoardStore(t, func(test *testing.T, client testkit.Client) {
		boards := 0
		rapid.Check(test, func(t *rapid.T) {
			boards++
			run := newModelRun(test, t, client.For(t), fmt.Sprint(boards), modelUserIDs)
			defer run.board.delete() // an erasure visits every leaderboard
			if rapid.Bool().Draw(t, "with a review") {
				run.finalize(0)
			}
			run.Submit(t)
			t.Repeat(rapid.StateMachineActions(run))

			if run.model.finalBefore == nil {
				run.finalize(min(run.latest+1, run.model.thisWeek))
			}
			for _, user := range run.users {
				if run.model.hidden[user] && rapid.Bool().Draw(t, "show") {
					run.setHidden(user, false)
				}
			}
			run.checkAll()
		})
	})
}

// A review ends by the clock alone. So that one wait serves all, many leaderboards are played side by side, each by its own users.
func TestReviewsEndAndSurviveARestoreAsInTheModel(t *testing.T) {
	testkit.Heavy(t) // a hundred requests must fit before one deadline
	const boards, reviewedWeeks = 12, 1
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server, runs, attempts := store.Serve(t), make([]*modelRun, boards), 0
		deadline := testkit.BeforeDeadline(t, func(t testing.TB, deadline time.Time) {
			attempts++
			for i := 0; i < boards && time.Now().Before(deadline); i++ {
				id := fmt.Sprint(attempts, "-", i)
				modelExample(i, func(draws *rapid.T) {
					run := newModelRun(t, draws, server.For(t), id, []string{id + "m", id + "z", id + "a", id + "}", id + "0"})
					run.model.finalize(0)
					run.board.update(testkit.Vars{"finalAfterSeconds": run.secondsFrom(reviewedWeeks, deadline)})
					run.Submit(draws)
					run.latest = reviewedWeeks
					run.play(draws, 5)
					runs[i] = run
				})
			}
		})
		testkit.AwaitTime(deadline.Add(time.Second))
		for i, run := range runs {
			run.note("the weeks before %d become final", reviewedWeeks)
			run.model.finalize(reviewedWeeks)
			// Moderation comes first, while no score has shown the store that the review is over.
			for _, user := range run.users[:2] {
				run.setHidden(user, !run.model.hidden[user])
			}
			run.checkAll()
			modelExample(boards+i, func(draws *rapid.T) { run.play(draws, 8) })
		}

		server.Stop()
		restored := testkit.Embedded(t)
		if store.Client != nil {
			restored = testkit.SharedRedis(t)
		}
		restored.MustRun(t, store.MustRun(t, "", "export", "-"), "import", "-")
		client := restored.Serve(t).Client
		for i, run := range runs {
			run.note("restore")
			run.board.Client = client
			modelExample(2*boards+i, func(draws *rapid.T) { run.play(draws, 4) })
			run.checkAll()
		}
	})
}

// modelExample gives a function the draws of one seed.
func modelExample(seed int, play func(*rapid.T)) {
	rapid.Custom(func(t *rapid.T) bool { play(t); return true }).Example(seed)
}

// play makes some writes, and reads nothing.
func (r *modelRun) play(t *rapid.T, writes int) {
	for range writes {
		rapid.SampledFrom([]func(*rapid.T){r.Submit, r.Hide, r.Submit, r.Correct, r.SetSegments, r.Remove}).Draw(t, "write")(t)
	}
}
