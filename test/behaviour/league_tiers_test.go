package behaviour_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestEveryRowOfALeaguesPeriodHasItsTiers(t *testing.T) {
	const all = "a silver>gold, b silver>silver, c silver>bronze"
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := silverCohort(client, "b")
		b.play("a=0@DE c=0@DE", inWeek(3))
		b.list("top") // caches rows with no tiers
		for _, list := range []string{"top", `around(userId: "b")`, `among(userIds: ["c", "a", "b"])`} {
			require.Equal(t, all, b.movesIn(list), list)
		}
		reply := b.read(`cohort(userId: "a") { entries ` + moveFields + ` } entries { nodes ` + moveFields + ` }
			entry(userId: "c") { tier } ahead(userId: "c") { nextTier }`)
		require.Equal(t, all, testkit.Get[moveRows](t, reply, "cohort.entries").String())
		require.Equal(t, all, testkit.Get[moveRows](t, reply, "entries.nodes").String())
		require.Equal(t, `"silver"`, reply.At("entry.tier"))
		require.Equal(t, `"silver"`, reply.At("ahead.nextTier"))
		b.inSegment("DE").moves("a silver>gold, c silver>bronze")
		b.allTime().moves("a null>null, b null>null, c null>null")

		plain := newBoard(client, "plain")
		plain.play("a=1@DE")
		plain.moves("a null>null")
	})
}

func TestATopRowsNextTierFollowsScoresFarBelowIt(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(2, 1, 0, metals...), longReview)
		b.play("x=2 p0=1", inWeek(0))
		b.batch(101, func(i int) testkit.Vars { return b.scoreInput(fmt.Sprint("other", i), 10, inWeek(0)) })
		b.play("p0=1", inWeek(1))
		b.week(1).moves("p0 bronze>silver")
		b.play("p0=2", inWeek(0))
		b.week(1).moves("p0 silver>gold")
	})
}

func TestAPayloadHasTheTiersAsOfItsScore(t *testing.T) {
	const scores = `mutation($in: [SubmitScoreInput!]!) { it: submitScores(inputs: $in) { %s ` + moveFields + ` } }`
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(3, 1, 0, metals...), weeklyAndAllTime)
		submit := func(field, text string, extra ...testkit.Vars) testkit.Response {
			return b.Must(fmt.Sprintf(scores, field), testkit.Vars{"in": b.inputs(text, extra...)})
		}
		key := testkit.Vars{"idempotencyKey": "k"}
		reply := submit("entry", "a=2 b=3 c=1", inWeek(0), key)
		for i, want := range []string{"a bronze>silver", "b bronze>silver", "c bronze>bronze"} {
			require.Equal(t, want, testkit.Get[moveRow](t, reply, fmt.Sprintf("it.%d.entry", i)).String())
		}
		require.Equal(t, "b bronze>bronze", testkit.Get[moveRows](t, submit("overtaken", "a=2", inWeek(0)), "it.0.overtaken").String())

		reply = b.Must(`mutation($in: CorrectEntryInput!) { it: correctEntry(input: $in) { entry `+moveFields+` } }`, b.scoreInput("c", 9, ofWeek(0)))
		require.Equal(t, "c bronze>silver", testkit.Get[moveRow](t, reply, "it.entry").String())

		b.play("other=1", inWeek(1))
		require.Equal(t, "a bronze>bronze", testkit.Get[moveRow](t, submit("entry", "a=2", inWeek(0), key), "it.0.entry").String(), "a replay")

		plain := newBoard(client, "plain")
		reply = plain.Must(fmt.Sprintf(scores, "entry"), testkit.Vars{"in": plain.inputs("a=1")})
		require.Equal(t, "a null>null", testkit.Get[moveRow](t, reply, "it.0.entry").String())
	})
}

func TestSubscribersMissNoChangeOfTiers(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		now, servers := boardNoon(t), boardServers(t, store)
		b := newBoard(servers[0], "b", withLeague(3, 1, 0, metals...),
			testkit.Vars{"periods": []string{"DAILY"}, "timeZone": now.Location().String(), "finalAfterSeconds": math.MaxInt32})
		yesterday := testkit.Vars{"at": now.AddDate(0, 0, -1)}
		b.play("x=9 a=5", yesterday)
		b.play("a=2@DE stays=1@FR")

		reader := b.via(servers[1])
		followers := map[string]*follower{
			"top":    reader.follow(t, `period: DAILY`, `top `+moveFields),
			"DE":     reader.follow(t, `segment: "DE"`, `top `+moveFields),
			"FR":     reader.follow(t, `segment: "FR"`, `top `+moveFields),
			"a":      reader.follow(t, `period: DAILY`, `cohort(userId: "a") `+cohortFields),
			"stays":  reader.follow(t, `period: DAILY`, `cohort(userId: "stays") `+cohortFields),
			"second": reader.follow(t, `period: DAILY`, `cohorts(first: 1, offset: 1) `+cohortFields),
		}
		shows := func(want ...string) {
			t.Helper()
			var news []string
			for name, f := range followers {
				if f.catchUp() {
					news = append(news, name)
				}
			}
			require.ElementsMatch(t, want, news)
		}
		shows("top", "DE", "FR", "a", "stays", "second")
		b.play("a=5", yesterday) // a leaves for silver, and the other now leads in bronze
		shows("top", "DE", "FR", "a", "stays", "second")
		b.play("new=3") // in no segment, and ahead of the one who stayed
		shows("top", "FR", "stays")
	})
}
