package webhook_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestWithNoFaultThereIsOneAttemptHoweverManyServersRun(t *testing.T) {
	t.Parallel()
	for _, mode := range testkit.Modes {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			r, store := startReceiver(t, inTurn()), testkit.StartTopology(t, testkit.Layout{Mode: mode}).Store()
			// The last server has no webhook, and leaves it to the others.
			servers := []*testkit.Server{store.Serve(t, r.flags...), store.Serve(t, r.flags...), store.Serve(t)}
			for i := range 12 {
				hold(servers[i%3].Client, fmt.Sprint(i))
			}
			for i := range 12 {
				r.awaitAttempts(fmt.Sprint(i), 1)
			}
			servers[0].Stop()
			restarted := store.Serve(t, r.flags...)
			restarted.Mutate(`updateLeaderboard(input: {id: "0", name: "Again"})`)
			r.drain(restarted.Client)
			for i := range 12 {
				require.Len(t, r.about(fmt.Sprint(i)), 1)
			}
		})
	}
}

func TestStandingsThatBecomeFinalWithNoServerAreAnnouncedAtTheNextStart(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		r := startReceiver(t, inTurn())
		store.Serve(t, r.flags...).Stop()
		silent := store.Serve(t)
		ends := hold(silent.Client, "cup")
		silent.Stop()
		testkit.AwaitTime(ends)

		require.Empty(t, r.about("cup"))
		server := store.Serve(t, r.flags...)
		require.Equal(t, "1 ada, 2 bob", r.awaitAttempts("cup", 1)[0].winners())
		r.drain(server.Client)
		require.Len(t, r.about("cup"), 1)
	})
}

func TestWhatIsNotAnnounced(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		r := startReceiver(t, inTurn())
		silent := store.Serve(t)
		open(silent.Client, "still open")
		testkit.AwaitTime(hold(silent.Client, "before any webhook"))
		silent.Stop()

		server := store.Serve(t, r.flags...)
		for _, id := range []string{"emptied", "hidden", "deleted", "reopened"} {
			open(server.Client, id)
		}
		for _, user := range []string{"ada", "bob"} {
			server.Mutate(`removeEntry(input: {leaderboardId: "emptied", userId: "`+user+`"})`,
				`setHidden(input: {leaderboardId: "hidden", userId: "`+user+`", hidden: true})`)
		}
		server.Mutate(
			`deleteLeaderboard(id: "deleted")`,
			`updateLeaderboard(input: {id: "reopened", endsAt: "2200-01-01T00:00:00Z"})`,
			`createLeaderboard(input: {id: "before the setting", operator: ADD})`,
			`submitScore(input: {leaderboardId: "before the setting", userId: "ada", score: 1})`)
		server.EndSoon("emptied")
		server.EndSoon("hidden")
		testkit.AwaitTime(server.EndSoon("before the setting"))
		server.Mutate(`updateLeaderboard(input: {id: "before the setting", finalAfterSeconds: 0})`,
			`setHidden(input: {leaderboardId: "hidden", userId: "ada", hidden: false})`)

		server.EndSoon("still open")
		r.awaitAttempts("still open", 1)
		r.drain(server.Client)
		require.Equal(t, 2, r.heardOf(), "only that one, and the marker")
	})
}

// yesterdayFinalSoonAfter returns the last midnight, and the finalAfterSeconds with
// which the day before it becomes final within a second after a deadline.
func yesterdayFinalSoonAfter(deadline time.Time) (midnight time.Time, finalAfterSeconds int) {
	midnight = time.Now().UTC().Truncate(24 * time.Hour)
	return midnight, int(deadline.Sub(midnight).Seconds()) + 1
}

// A leaderboard's progress is one instant, so this has standings that become final at two.
func TestAPeriodThatIsWaitingIsNotForgottenForALaterOne(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		var r *receiver
		var server *testkit.Server
		testkit.BeforeDeadline(t, func(t testing.TB, deadline time.Time) {
			r, store = startReceiver(t, func(a attempt) int {
				if a.Data.Period == "DAILY" {
					return http.StatusInternalServerError
				}
				return http.StatusOK
			}), emptyLike(t, store)
			server = store.Serve(t, r.flags...)
			midnight, wait := yesterdayFinalSoonAfter(deadline)
			server.Must(`mutation($wait: Int, $ends: DateTime, $at: DateTime) {
				createLeaderboard(input: {id: "cup", operator: ADD, periods: [DAILY, ALL_TIME], endsAt: $ends, finalAfterSeconds: $wait}) { __typename }
				submitScore(input: {leaderboardId: "cup", userId: "ada", score: 1, at: $at}) { __typename }
			}`, testkit.Vars{"wait": wait, "ends": midnight.Add(time.Second), "at": midnight.Add(-time.Millisecond)})
		})
		testkit.Await(t, "the later standings", func() bool { return server.Scrape()[`topmost_webhook_attempts_total{result="delivered"}`] == 1 })
		server.Stop()
		loseQueues(t, store)

		r.setAnswer(inTurn())
		before := len(r.about("cup"))
		server = store.Serve(t, r.flags...)
		r.awaitAttempts("cup", before+1)
		r.drain(server.Client)
		require.Len(t, r.about("cup"), before+1)
		require.Equal(t, "DAILY", r.about("cup")[before].Data.Period)
	})
}

func TestAnIdleServerLooksAtNoLeaderboard(t *testing.T) {
	t.Parallel()
	const boards = 200
	r, redis := startReceiver(t, inTurn()), testkit.StartRedis(t)
	store := redis.Store().Hurried()
	importCrowd(t, store, boards, time.Now().AddDate(1, 0, 0))
	r.drain(store.Spawn(t, r.flags...).Client)
	testkit.Await(t, "a first look at each leaderboard", func() bool {
		return store.Client.ZCount(t.Context(), store.Prefix+":{jobs}:finals:due", fmt.Sprint(time.Now().AddDate(0, 1, 0).UnixMilli()), "+inf").Val() == boards
	})

	require.NoError(t, redis.Client.ConfigResetStat(t.Context()).Err())
	var looks, commands int
	testkit.Await(t, "two looks at each queue", func() bool {
		looks, commands = 0, 0
		for name, stats := range redis.Client.InfoMap(t.Context(), "commandstats").Val()["Commandstats"] {
			var calls int
			_, err := fmt.Sscanf(stats, "calls=%d", &calls)
			require.NoError(t, err)
			switch name {
			case "cmdstat_evalsha":
				looks = calls
			case "cmdstat_info":
			default:
				commands += calls
			}
		}
		return looks >= 4
	})
	require.Less(t, looks, boards/10)
	require.Less(t, commands, 10*looks)
}

func TestStandingsThatAnEarlierEndCutsOffAreNotAnnounced(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		var r *receiver
		var server *testkit.Server
		testkit.BeforeDeadline(t, func(t testing.TB, deadline time.Time) {
			r = startReceiver(t, inTurn())
			server = emptyLike(t, store).Serve(t, r.flags...)
			midnight, wait := yesterdayFinalSoonAfter(deadline)
			server.Must(`mutation($wait: Int, $midnight: DateTime, $yesterday: DateTime) {
				createLeaderboard(input: {id: "cup", operator: ADD, periods: [DAILY], finalAfterSeconds: $wait}) { __typename }
				submitScores(inputs: [{leaderboardId: "cup", userId: "ada", score: 1, at: $yesterday}, {leaderboardId: "cup", userId: "bob", score: 1}]) { changed }
				updateLeaderboard(input: {id: "cup", endsAt: $midnight}) { __typename }
			}`, testkit.Vars{"wait": wait, "midnight": midnight, "yesterday": midnight.Add(-time.Hour)})
		})
		require.Equal(t, "1 ada", r.awaitAttempts("cup", 1)[0].winners())
		r.drain(server.Client)
		require.Len(t, r.about("cup"), 1)
	})
}
