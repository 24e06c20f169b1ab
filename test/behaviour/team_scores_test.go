package behaviour_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestPointsStayWithTheTeamThatTheyWereEarnedFor(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withTeams)
		b.play("a=10@t:red a=3@t:green b=4@t:red")
		b.showsTeams("1 red 14, 2 green 3")
		b.inSegment("t:green").shows("1 a 13@t:green")

		b.hide("a")
		b.showsTeams("1 red 4")
		b.show("a")
		b.showsTeams("1 red 14, 2 green 3")
		b.correct("a", 11)
		b.showsTeams("1 red 14, 2 green 1")
		b.correct("a", 8)
		b.showsTeams("1 red 12, 2 green 0")
		b.score("a", 9, testkit.Vars{"operator": "SET"})
		b.showsTeams("1 red 12, 2 green 1")
		b.score("a", -2, testkit.Vars{"operator": "ADD"})
		b.showsTeams("1 red 11, 2 green 0")
		b.score("a", -2)
		b.showsTeams("1 red 11, 2 green -2")
		b.erase("a")
		b.showsTeams("1 red 4")
		b.remove("b")
		b.showsTeams("")
	})
}

func TestTeamsFollowTheOrderAndTieRuleButNoTiebreaker(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for ties, want := range map[string]string{
			"FIRST_TO_REACH": "1 z -3, 2 y -3, 3 x 0", "SHARED": "1 z -3, 1 y -3, 3 x 0", "DENSE": "1 z -3, 1 y -3, 2 x 0",
		} {
			b := newBoard(client, ties, withTeams, withTiebreakers(lowestFirst), testkit.Vars{"ties": ties, "order": lowestFirst})
			b.play("a=-1/9@t:z b=0/0@t:x c=-2/9@t:z,DE d=-3/0@t:y e=-50/0@DE")
			b.showsTeams(want)
			for _, user := range []string{"a", "c", "d"} {
				b.hide(user)
			}
			b.showsTeams("1 x 0")
			for _, user := range []string{"d", "c", "a"} {
				b.show(user)
			}
			b.showsTeams(want)
			b.correct("d", -5)
			require.Equal(t, "1 y -5", b.teams()[0].String(), "a lone member has given their whole score")
		}
	})
}

func TestATeamsTimeIsThatOfItsLatestScore(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b, noon := newBoard(client, "b", withTeams), time.Date(2024, 1, 1, 12, 0, 0, 0, time.UTC)
		b.play("a=1@t:red", testkit.Vars{"at": noon})
		b.play("b=1@t:red", testkit.Vars{"at": noon.Add(-time.Hour)})
		b.play("c=0@t:red")
		b.correct("a", 5)
		b.hide("b")
		b.score("b", 1)
		b.show("b")
		b.showsTeams("1 red 7")
		require.Equal(t, noon, b.teams()[0].ReachedAt)
		latest := b.score("c", 1).Entry.ReachedAt
		require.Equal(t, latest, b.teams()[0].ReachedAt)
	})
}

func TestARefusedOrRepeatedScoreChangesNoTeam(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b, once := newBoard(client, "b", withTeams, weeklyAndAllTime), testkit.Vars{"idempotencyKey": "k"}
		b.play(fmt.Sprintf("a=%d@t:red", maxScore-10), inWeek(0))
		b.play("b=1@t:red b=1@t:red", once)
		b.ban("c", true)
		b.refuses("FORBIDDEN", "userId", "c", 1, testkit.Vars{"segments": "t:red"})
		b.refuses("BAD_USER_INPUT", "segments", "d", 1, testkit.Vars{"segments": []string{"t:red", "t:blue"}})
		b.refusesToCorrect("BAD_USER_INPUT", "segments", "b", 1, testkit.Vars{"segments": []string{"t:red", "t:blue"}})
		b.showsTeams("1 red 1")

		// Each score of one batch meets the team as those before it left it, and goes to all periods or to none.
		reply := b.Post(scoresQuery, testkit.Vars{"in": b.inputs("d=5@t:red e=5@t:red f=4@t:red")})
		require.Len(t, reply.Errors, 1)
		require.Equal(t, "BAD_USER_INPUT", reply.Errors[0].Extensions.Code)
		require.Contains(t, reply.Errors[0].Message, "team")
		b.shows("1 d 5@t:red, 2 f 4@t:red, 3 b 1@t:red")
		b.showsTeams("1 red 10")
		b.allTime().showsTeams(fmt.Sprint("1 red ", maxScore))
	})
}

func TestAHugeScoreLeavesNoTraceInItsTeam(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withTeams)
		b.play("a=0.1@t:red cheat=9000000000000000@t:red b=0.200001@t:red")
		b.hide("cheat")
		b.showsTeams("1 red 0.300001")
		b.play("c=9000000000000000@t:red")
		b.show("cheat")
		b.showsTeams(fmt.Sprint("1 red ", maxScore))
		b.correct("cheat", 0.5)
		b.remove("c")
		b.showsTeams("1 red 0.800001")
	})
}

func TestAUsersThirtyThirdTeamGetsNothing(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withTeams)
		b.batch(33, func(i int) testkit.Vars { return b.scoreInput("a", 1, testkit.Vars{"segments": fmt.Sprint("t:", i+1)}) })
		require.JSONEq(t, `{"teamCount": 32, "team": null}`, string(b.read(`teamCount team(id: "t:33") { rank }`).Data))
		b.play("a=1@t:1")
		require.Equal(t, "1 1 2", b.teams()[0].String())
	})
}

func TestNothingChangesFinalTeams(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		b := newBoard(server.Client, "b", withTeams, weeklyAndAllTime).week(0)
		b.play("ada=9@t:red bob=5@t:red cy=7@t:blue di=1@t:green", inWeek(0))
		b.hide("di")
		b.finalize()
		b.erase("ada")
		b.hide("bob")
		b.remove("cy")
		b.show("di")
		b.showsTeams("1 red 14, 2 blue 7")
		b.allTime().showsTeams("1 green 1")
		server.Stop()
		require.Empty(t, store.Dump(t).Mentioning("ada"))
	})
}

func TestTheViewersTeam(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withTeams, public)
		b.play("a=2@t:red b=1@t:blue hidden=1@t:blue")
		b.hide("hidden")
		b.setSegments("idle", "t:blue")
		b.setSegments("alone", "t:green")
		for _, user := range []string{"b", "hidden", "idle"} {
			own := b.via(client.As(t, user))
			own.showsTeams("1 red 2, 2 blue* 1")
			require.Equal(t, "2 blue* 1", testkit.Get[teamRow](t, own.read("team "+teamRowFields), "team").String())
		}
		for _, nobody := range []testBoard{b, b.via(client.As(t, "alone")), b.via(client.As(t, "stranger"))} {
			nobody.showsTeams("1 red 2, 2 blue 1")
			require.Equal(t, "null", nobody.read("team { rank }").At("team"))
		}

		for _, none := range []testBoard{b.inSegment("t:red"), newBoard(client, "plain")} {
			require.JSONEq(t, `{"teams": null, "team": null, "teamCount": null}`, string(none.read(`teams { rank } team(id: "t:red") { rank } teamCount`).Data))
		}
		b.refusesToRead("first", "teams(first: 1001) { rank }")
		b.refusesToRead("offset", "teams(offset: -1) { rank }")
		b.refusesToRead("id", `team(id: "") { rank }`)
		client.Fails("BAD_USER_INPUT", "teamPrefix", createBoardQuery, boardInput(testkit.Vars{"id": "best", "operator": "BEST"}, withTeams))
	})
}

func TestTeamsAreLive(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withTeams)
		b.play("a=1 b=1@t:blue")
		follower := b.via(client.As(t, "c")).follow(t, "period: ALL_TIME", "teams "+teamRowFields)
		for _, change := range []func(){
			func() {}, func() { b.play("a=0@t:red") }, func() { b.setSegments("c", "t:red") }, func() { b.hide("b") },
		} {
			change()
			require.True(t, follower.catchUp())
		}
	})
}

func TestEveryKeyOfTeamsKeepsItsDeadline(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	b := newBoard(store.Serve(t).Client, "b", withTeams, testkit.Vars{"ties": "DENSE", "endsAt": time.Now().Add(time.Hour), "retentionSeconds": 60})
	for i, change := range []func(){
		func() { b.setSegments("a", "t:red") }, func() { b.play("z=1") }, func() { b.setSegments("z", "t:red") }, func() { b.play("z=0") },
		func() { b.play("a=1 b=2@t:red") }, func() { b.remove("b") }, func() { b.hide("a"); b.hide("z") }, func() { b.setSegments("a", "t:blue") },
		func() { b.show("a") }, func() { b.correct("a", 7) },
	} {
		change()
		for name, key := range boardKeys(t, store) {
			require.NotZero(t, key.TTL, "%s after change %d", name, i)
		}
	}
	b.delete()
	require.Empty(t, boardKeys(t, store))
}
