package behaviour_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// A script writes the scores of different users as one set, and their ranks are worked out afterwards.
// So these batches have many users and few sort keys, and most of their scores cross or tie with others.
func TestScoresOfManyUsersAreAnsweredAsIfOneByOne(t *testing.T) {
	const (
		users   = 24
		payload = `{ entry { rank position score tiebreakers metadata segments user { id } } previousRank previousScore changed replayed }`
		row     = `{ rank score tiebreakers metadata segments user { id } }`
	)
	week := testkit.Vars{"periods": []string{"WEEKLY", "ALL_TIME"}}
	kinds := map[string][]testkit.Vars{
		"first to reach":          {{}},
		"shared":                  {{"ties": "SHARED"}},
		"dense":                   {{"ties": "DENSE"}},
		"tiebreakers":             {withTiebreakers("LOWEST_FIRST")},
		"shared with tiebreakers": {withTiebreakers("HIGHEST_FIRST"), {"ties": "SHARED", "order": "LOWEST_FIRST"}},
		"league":                  {withLeague(5, 1, 2, "low", "high"), week},
	}
	eachBatchTwins(t, func(t *testing.T, w batchTwins) {
		for n, kind := range slices.Sorted(maps.Keys(kinds)) {
			id := fmt.Sprint("b", n)
			twins := []testBoard{newBoard(w.batched, id, kinds[kind]...), newBoard(w.single, id, kinds[kind]...)}
			var payloads string
			for round := range 4 {
				inputs := make([]testkit.Vars, users)
				for i, user := range w.random.Perm(users) {
					// The league's last round is in its second week, which makes the moves of the first.
					at := weekStart(0).Add(time.Duration(w.random.IntN(3)) * time.Hour)
					if kind == "league" && round == 3 {
						at = weekStart(1)
					}
					input := testkit.Vars{"leaderboardId": id, "userId": fmt.Sprint("u", user), "score": w.pick(-2, 0, 1, 1, 2), "at": at}
					// Dated scores come first, or their order would depend on which share a millisecond.
					if kind != "league" && round >= 2 {
						delete(input, "at")
					}
					if kinds[kind][0]["tiebreakers"] != nil {
						input["tiebreakers"] = []any{w.pick(0, 0, 1)}
					}
					w.sometimes(4, input, "operator", "SET", "BEST")
					w.sometimes(8, input, "userId", "u0", "u1")
					if round > 0 {
						w.sometimes(4, input, "metadata", fmt.Sprint("note ", round))
						w.sometimes(3, input, "segments", []string{}, []string{"red"}, []string{"red", "blue"})
					}
					inputs[i] = input
				}
				inputs[3]["idempotencyKey"] = fmt.Sprint("k", round)
				inputs = append(inputs, inputs[3])
				inputs = slices.Insert(inputs, users/2, inputs[3])

				payloads, _ = w.agreeOnEach(`mutation($in: [SubmitScoreInput!]!) { it: submitScores(inputs: $in) `+payload+` }`,
					w.alone(`mutation($in: SubmitScoreInput!) { it: submitScore(input: $in) `+payload+` }`, "it"), inputs)
				for _, twin := range twins {
					twin.setHidden(fmt.Sprint("u", 2+round), true)
					twin.setHidden(fmt.Sprint("u", round), false)
					twin.ban("u23", round == 1)
				}
				w.agreeOn(`query($id: ID!, $at: DateTime) { leaderboard(id: $id) {
					first: standings(at: $at) { top `+row+` cohorts { id tier entries { rank user { id } } } }
					red: standings(period: ALL_TIME, segment: "red") { top `+row+` }
				} }`, testkit.Vars{"id": id, "at": inputs[0]["at"]})
			}
			require.Contains(t, payloads, `"replayed":true`, kind)
			require.Contains(t, payloads, `"entry":null`, kind)
		}
	})
}

func TestAnEmptyListOfSegmentsTakesThoseOfAHiddenEntryAway(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b")
		b.score("ann", 5, testkit.Vars{"segments": []string{"red"}})
		b.hide("ann")
		b.score("ann", 0, testkit.Vars{"segments": []string{}})
		b.show("ann")
		require.Equal(t, 1, b.count())
		require.Zero(t, b.inSegment("red").count())
	})
}

// Hiding an entry anew empties and recreates keys, which lose their deadlines by that.
func TestNoScoreOfAHiddenUserTakesADeadlineAway(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		for i, second := range []testkit.Vars{{"score": 5}, {"score": 6}, {"score": 5, "segments": []string{"red"}}} {
			settings := testkit.Vars{"operator": "SET", "endsAt": time.Now().Add(time.Hour), "retentionSeconds": 3600}
			b := newBoard(server.Client, fmt.Sprint("b", i), settings)
			b.score("ann", 5, testkit.Vars{"at": time.Now().Add(-time.Hour)})
			b.hide("ann")
			b.score("ann", 0, second)
		}
		server.Stop()
		keys := boardKeys(t, store)
		require.NotEmpty(t, keys.Mentioning("unranked"))
		for name, key := range keys {
			require.Positive(t, key.TTL, name)
		}
	})
}

// The week is crowded with better scores, so only all time can tell that a cached top has changed.
func TestASetOutdatesTheTopOfAPeriodThatItDoesNotReport(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", weeklyAndAllTime)
		b.batch(150, func(i int) testkit.Vars { return b.scoreInput(fmt.Sprint("p", i), 100) })
		b.play("a=1000 b=2000 hidden=9000 low=1", inWeek(0))
		b.hide("hidden")
		require.Equal(t, "1 b 2000, 2 a 1000", b.allTime().list("top(first: 2)").String())
		b.play("low=1 a=1")
		require.Equal(t, "1 b 2000, 2 a 1001", b.allTime().list("top(first: 2)").String())
		b.play("hidden=1 a=1")
		require.Equal(t, "1 b 2000, 2 a 1002", b.allTime().list("top(first: 2)").String())
	})
}
