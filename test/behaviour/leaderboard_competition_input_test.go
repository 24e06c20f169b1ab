package behaviour_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestBadCompetitionInputChangesNothing(t *testing.T) {
	type fields = testkit.Vars
	long := strings.Repeat("x", 129)
	named := func(names ...string) fields {
		var tiebreakers []fields
		for _, name := range names {
			tiebreakers = append(tiebreakers, fields{"name": name, "order": lowestFirst})
		}
		return fields{"tiebreakers": tiebreakers}
	}
	badSettings := map[string][]fields{
		"tiebreakers":     {named("a", "b", "c", "d"), named(""), named("a", "a"), named(strings.Repeat("x", 513))},
		"dayStartsAtHour": {{"dayStartsAtHour": -1}, {"dayStartsAtHour": 24}},
		"league.tiers": {
			withLeague(4, 1, 1, []string{}...), withLeague(4, 1, 1, "a", "b", "a"), withLeague(4, 1, 1, ""), withLeague(4, 1, 1, "a\nb"),
			withLeague(4, 1, 1, long), withLeague(4, 1, 1, strings.Split("abcdefghijklmnopqrstu", "")...),
		},
		"league.size":    {withLeague(1, 0, 0, metals...), withLeague(101, 1, 1, metals...)},
		"league.promote": {withLeague(4, -1, 1, metals...), withLeague(4, 5, 0, metals...)},
		"league.demote":  {withLeague(4, 1, -1, metals...), withLeague(4, 2, 3, metals...)},
		"league":         {{"league": withLeague(4, 1, 1, metals...)["league"], "periods": []string{"ALL_TIME", "WEEKLY"}}},
	}
	badScores := map[string][]any{
		"tiebreakers": {nil, []int{}, []int{1}, []int{1, 2, 3}, []int{1, maxScore + 1}, []int{-maxScore - 1, 1}, []any{1, 1e308}, []any{"NaN", 1}},
		"segments":    {[]string{""}, []string{"DE", long}, []string{"a\nb"}, []string{"a\x00"}, []string{"a", "b", "c", "d", "e"}},
	}
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		// requireNoChange compares the store before and after some calls.
		requireNoChange := func(prepare, refuse func(testkit.Client)) {
			server := store.Serve(t)
			prepare(server.Client)
			server.Stop()
			before := store.Dump(t)
			server = store.Serve(t)
			refuse(server.Client)
			server.Stop()
			require.Equal(t, before, store.Dump(t))
		}
		var b testBoard
		requireNoChange(func(client testkit.Client) {
			b = newBoard(client, "plain")
			b.score("a", maxScore)
			b.ban("cheat", true)
		}, func(client testkit.Client) {
			for field, all := range badSettings {
				for _, settings := range all {
					client.Fails("BAD_USER_INPUT", field, createBoardQuery, boardInput(fields{"id": "new", "operator": "ADD"}, settings))
				}
			}
			client.Fails("CONFLICT", "id", createBoardQuery, boardInput(fields{"id": "plain", "operator": "ADD"}, named("a")))
			b = b.via(client)
			b.refuses("BAD_USER_INPUT", "tiebreakers", "b", 1, fields{"tiebreakers": []int{1}})
			// Each of these would have stored the leaderboard's first segment.
			b.refuses("BAD_USER_INPUT", "score", "a", 1, fields{"segments": []string{"DE"}})
			b.refuses("FORBIDDEN", "userId", "cheat", 1, fields{"segments": []string{"DE"}})
		})
		requireNoChange(func(client testkit.Client) {
			b = newBoard(client, "league", withLeague(4, 1, 1, metals...), named("a", "b"))
			b.play("a=1/2/3@DE", inWeek(0))
			b.ban("cheat", true)
		}, func(client testkit.Client) {
			// None of these may take a seat, or settle the week before.
			b, sound := b.via(client), fields{"tiebreakers": []int{1, 2}, "idempotencyKey": "k"}
			for field, values := range badScores {
				for _, value := range values {
					b.refuses("BAD_USER_INPUT", field, "b", 1, sound, inWeek(1), fields{field: value})
				}
			}
			b.refuses("FORBIDDEN", "userId", "cheat", 1, sound, inWeek(1))
		})
	})
}

func TestBadCompetitionArguments(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(4, 1, 1, metals...), withTiebreakers(lowestFirst))
		for selection, field := range map[string]string{
			`ahead(userId: "") { rank }`: "userId", `cohort(userId: "") { id }`: "userId",
			"cohorts(first: -1) { id }": "first", "cohorts(first: 1001) { id }": "first", "cohorts(offset: -1) { id }": "offset",
			"rankOf(score: 1)": "tiebreakers", "rankOf(score: 1, tiebreakers: [1, 2])": "tiebreakers",
			"rankOf(score: 1, tiebreakers: [1e16])": "tiebreakers", "rankOf(score: 1e16, tiebreakers: [1])": "score",
		} {
			b.refusesToRead(field, selection)
		}
		for _, segment := range []string{"", "a\tb", strings.Repeat("x", 129)} {
			b.inSegment(segment).refusesToRead("segment", "totalCount")
			refusal := client.Subscribe(t, testkit.SSE, fmt.Sprintf(`subscription { standings(leaderboardId: "b", segment: %q) { id } }`, segment), nil).Next()
			require.Len(t, refusal.Errors, 1)
			require.Contains(t, refusal.Errors[0].Message, "segment: ")
		}
		client.Fails("BAD_USER_INPUT", "userId", `{ leaderboard(id: "b") { tier(userId: "") } }`, nil)
		for _, ids := range [][]string{{"b", ""}, slices.Repeat([]string{"b"}, 1001)} {
			client.Fails("BAD_USER_INPUT", "ids", `query($ids: [ID!]!) { leaderboardsById(ids: $ids) { id } }`, testkit.Vars{"ids": ids})
		}
	})
}

func TestCompetitionSettingsAreKeptAndCompared(t *testing.T) {
	const read = `query($id: ID!) { it: leaderboard(id: $id) { tiebreakers { name order } league { tiers size promote demote } dayStartsAtHour weekStartsOn } }`
	defaults := testkit.Vars{"tiebreakers": []any{}, "league": nil, "dayStartsAtHour": 0, "weekStartsOn": "MONDAY"}
	settings := []testkit.Vars{withTiebreakers(lowestFirst, highestFirst), withLeague(100, 60, 40, "low", "high"), {"dayStartsAtHour": 23, "weekStartsOn": "SUNDAY"}}
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		newBoard(client, "plain").play("a=1@DE")
		newBoard(client, "plain", defaults).shows("1 a 1@DE")
		require.JSONEq(t, `{"tiebreakers": [], "league": null, "dayStartsAtHour": 0, "weekStartsOn": "MONDAY"}`,
			client.Must(read, testkit.Vars{"id": "plain"}).At("it"))

		b := newBoard(client, "b", settings...)
		b.update(testkit.Vars{"name": "Cup"})
		b.update(testkit.Vars{"name": nil})
		newBoard(client, "b", settings...)
		require.JSONEq(t, `{
			"tiebreakers": [{"name": "t1", "order": "LOWEST_FIRST"}, {"name": "t2", "order": "HIGHEST_FIRST"}],
			"league": {"tiers": ["low", "high"], "size": 100, "promote": 60, "demote": 40}, "dayStartsAtHour": 23, "weekStartsOn": "SUNDAY"
		}`, client.Must(read, testkit.Vars{"id": "b"}).At("it"))

		for field, others := range map[string][]testkit.Vars{
			"tiebreakers":     {withTiebreakers(), withTiebreakers(lowestFirst), withTiebreakers(highestFirst, lowestFirst)},
			"league":          {{"league": nil}, withLeague(100, 60, 39, "low", "high"), withLeague(100, 60, 40, "high", "low")},
			"dayStartsAtHour": {{"dayStartsAtHour": 0}},
			"weekStartsOn":    {{"weekStartsOn": "MONDAY"}},
		} {
			for _, other := range others {
				reply := client.Post(createBoardQuery, boardInput(testkit.Vars{"id": "b", "operator": "ADD"}, append(slices.Clone(settings), other)...))
				require.Equal(t, []string{"[it] CONFLICT"}, pathsAndCodes(reply))
				require.Contains(t, reply.Errors[0].Message, "exists with other settings: "+field+" is ")
			}
		}
	})
}
