package behaviour_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func withWindows(days int) testkit.Vars {
	return testkit.Vars{"periods": []string{"ROLLING"}, "rollingDays": days}
}

// marchNoon is on a day of March 2026, or beyond it.
func marchNoon(day int) time.Time { return time.Date(2026, 3, day, 12, 0, 0, 0, time.UTC) }

func onMarch(day int) testkit.Vars { return testkit.Vars{"at": marchNoon(day)} }

func (b testBoard) windowOf(day int) testBoard {
	return b.in("period: ROLLING, at: %q", marchNoon(day).Format(time.RFC3339))
}

func TestOldDaysLeaveAWindow(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		sum := newBoard(client, "sum", withWindows(7))
		require.Equal(t, "7", sum.field("rollingDays"))
		sum.score("a", 10, onMarch(1))
		sum.play("a=1 b=5", onMarch(7))
		for day, want := range map[int]string{0: "", 6: "1 a 10", 7: "1 a 11, 2 b 5", 8: "1 b 5, 2 a 1", 13: "1 b 5, 2 a 1", 14: ""} {
			sum.windowOf(day).shows(want)
			sum.windowOf(day).listsAgree()
		}
		sum.in(`at: "2026-03-09T00:00:00Z", periodsAgo: 2`).shows("1 a 11, 2 b 5")

		best := newBoard(client, "best", withWindows(7), testkit.Vars{"operator": "BEST"})
		best.score("a", 90, onMarch(1))
		lower := best.score("a", 40, onMarch(6))
		require.False(t, lower.Changed, "a payload describes the window of the score's day")
		require.Equal(t, "1 a 90", lower.Entry.String())
		best.windowOf(7).shows("1 a 90")
		best.windowOf(8).shows("1 a 40")
		require.Equal(t, marchNoon(6), best.windowOf(8).entry("a").ReachedAt)
	})
}

func TestAWindowRunsFromLocalMidnightAcrossAClockChange(t *testing.T) {
	b := newBoard(testkit.Embedded(t).Serve(t).Client, "b", withWindows(7), testkit.Vars{"timeZone": "Europe/Berlin", "finalAfterSeconds": 0})
	require.JSONEq(t, `{"period": "ROLLING", "startsAt": "2026-03-23T23:00:00.000Z", "endsAt": "2026-03-30T22:00:00.000Z", "finalAt": null, "results": null}`,
		string(b.windowOf(30).read("period startsAt endsAt finalAt results { rank }").Data))
}

func TestWindowsMoveOnAtMidnightWithNoWrite(t *testing.T) {
	t.Parallel()
	server, clock := clockedServer(t, marchNoon(1))
	b := newBoard(server.Client, "b", withWindows(2), withTeams)
	retry := testkit.Vars{"idempotencyKey": "k"}
	b.play("a=10@t:red", retry)
	b.windowOf(2).shows("null")

	midnight := marchNoon(2).Add(12 * time.Hour)
	clock.SetTime(midnight.Add(-13 * time.Hour))
	b.play("a=1@t:red b=5@t:blue")
	require.Equal(t, "1 a 10@t:red", b.play("a=10@t:red", retry)[0].Entry.String(), "a retry is answered from its first day's window")
	b.showsTeams("1 red 11, 2 blue 5")
	b.hide("a")

	clock.SetTime(midnight.Add(-100 * time.Millisecond))
	events := server.Subscribe(t, testkit.WebSocket, `subscription { standings(leaderboardId: "b") { startsAt top { score } } }`, nil)
	require.JSONEq(t, `{"startsAt": "2026-03-01T00:00:00.000Z", "top": [{"score": 5}]}`, events.Next().At("standings"))
	clock.SetTime(midnight)
	events.Until("standings", `{"startsAt":"2026-03-02T00:00:00.000Z","top":[{"score":5}]}`)
	b.show("a")
	events.Until("standings.top", `[{"score":5},{"score":1}]`)
	b.showsTeams("1 blue 5, 2 red 1")
}

func TestAScoreForLaterWindowsShowsInThemAtOnce(t *testing.T) {
	t.Parallel()
	midnight := marchNoon(2).Add(12 * time.Hour)
	server, clock := clockedServer(t, midnight.Add(-time.Second))
	b := newBoard(server.Client, "b", withWindows(2), testkit.Vars{"operator": "BEST"})
	b.score("a", 90, onMarch(1))
	b.score("a", 40)
	clock.SetTime(midnight)
	require.Equal(t, "1 a 40", b.list("top").String())

	clock.SetTime(midnight.Add(-time.Second))
	require.False(t, b.score("a", 50).Changed)
	clock.SetTime(midnight)
	require.Equal(t, "1 a 50", b.list("top").String(), "the cached rows are not used")
}

func TestOwnSegmentsReachTheWindowsToCome(t *testing.T) {
	t.Parallel()
	server, clock := clockedServer(t, marchNoon(1))
	b := newBoard(server.Client, "b", withWindows(3))
	b.play("a=1@DE")
	clock.SetTime(marchNoon(2))
	b.setSegments("a", "FR")
	clock.SetTime(marchNoon(3))
	b.inSegment("FR").shows("1 a 1@FR")
	b.windowOf(1).inSegment("DE").shows("1 a 1@DE")
}

func TestAnExtendedEventHasItsWindows(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withWindows(3), testkit.Vars{"startsAt": marchNoon(2), "endsAt": "2026-03-04T00:00:00Z"})
		b.score("a", 1, onMarch(2))
		b.score("a", 2, onMarch(3))
		b.finalize() // no window is final, so the end can still move
		b.windowOf(1).shows("null")
		b.shows("1 a 3")
		b.windowOf(4).shows("null")

		b.update(testkit.Vars{"endsAt": marchNoon(5)})
		b.windowOf(4).shows("1 a 3")
		b.shows("1 a 2")
		b.windowOf(6).shows("null")
	})
}

func TestARemovalFromAWindowTakesTheLaterOnes(t *testing.T) {
	t.Parallel()
	server, clock := clockedServer(t, marchNoon(4))
	b := newBoard(server.Client, "b", withWindows(3), testkit.Vars{"periods": []string{"ROLLING", "WEEKLY"}})
	b.play("a=1 b=1", onMarch(2))
	b.play("a=2 b=2")
	require.Zero(t, b.removeFrom("a", testkit.Vars{"period": "ROLLING", "at": marchNoon(5)}))
	require.Equal(t, 2, b.removeFrom("a", testkit.Vars{"period": "ROLLING", "at": marchNoon(3)}))
	b.windowOf(2).shows("1 a 1, 2 b 1")
	b.windowOf(3).shows("1 b 1")
	b.in("period: WEEKLY").shows("1 a 3, 2 b 3")
	clock.SetTime(marchNoon(5))
	b.shows("1 b 2")

	require.Equal(t, 5, b.remove("b"), "four windows and a week")
	clock.SetTime(marchNoon(6))
	b.shows("")
}

func TestWindowsExpireAndLeaveNothing(t *testing.T) {
	t.Parallel()
	store, now := testkit.SharedRedis(t), boardNoon(t)
	b := newBoard(store.Serve(t).Client, "b", withWindows(3), testkit.Vars{"retentionSeconds": 0, "timeZone": now.Location().String()})
	require.Nil(t, b.score("the-player", 4, testkit.Vars{"at": now.AddDate(0, 0, -2)}).Entry, "the window of its day has expired")
	b.score("the-player", 1)
	b.shows("1 the-player 5")
	b.in("periodsAgo: 1").shows("null")

	dump := boardKeys(t, store)
	windows := dump.Mentioning(":entries")
	require.Len(t, windows, 3)
	for _, name := range windows {
		require.Positive(t, dump[name].TTL, name)
	}
	b.score("late", 1, testkit.Vars{"at": now.AddDate(0, 0, -2)})
	require.Equal(t, 1, b.removeFrom("late", testkit.Vars{"period": "ROLLING", "at": now.AddDate(0, 0, -2)}), "an expired window leads to the later ones")
	b.shows("1 the-player 5")
	b.erase("the-player")
	require.Empty(t, store.Dump(t).Mentioning("the-player"))
}

// A score with its own operator, in a month of windows with teams, is more work than one script usually takes.
func TestTheDearestScoresApplyInOrder(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withWindows(31), withTeams, testkit.Vars{"ties": "DENSE"})
		b.play("a=5@t:red b=4@t:red a=3", testkit.Vars{"operator": "SET", "at": marchNoon(1)})
		b.windowOf(31).shows("1 b 4@t:red, 2 a 3@t:red")
		b.windowOf(31).showsTeams("1 red 7")
	})
}

func TestWhatWindowsCannotDoIsRefused(t *testing.T) {
	client := testkit.Embedded(t).Serve(t).Client
	for _, refused := range []struct {
		field  string
		change testkit.Vars
	}{
		{"rollingDays", testkit.Vars{"rollingDays": nil}},
		{"rollingDays", testkit.Vars{"rollingDays": 1}},
		{"rollingDays", testkit.Vars{"rollingDays": 32}},
		{"rollingDays", testkit.Vars{"periods": []string{"WEEKLY"}}},
		{"league", testkit.Vars{"league": withLeague(2, 1, 1, metals...)["league"]}},
	} {
		client.Fails("BAD_USER_INPUT", refused.field, createBoardQuery, boardInput(testkit.Vars{"id": "b", "operator": "ADD"}, withWindows(2), refused.change))
	}

	b := newBoard(client, "b", withWindows(2), testkit.Vars{"periods": []string{"ROLLING", "ALL_TIME"}})
	b.refusesToCorrect("BAD_USER_INPUT", "period", "a", 1)
	b.refusesToCorrect("BAD_USER_INPUT", "period", "a", 1, testkit.Vars{"period": "ROLLING"})
	require.Equal(t, "1 a 1", b.correct("a", 1, testkit.Vars{"period": "ALL_TIME"}).Entry.String())
	b.shows("")
}
