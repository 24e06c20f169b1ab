package behaviour_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestAnExplicitNullMeansTheDefault(t *testing.T) {
	t.Parallel()
	server := testkit.Embedded(t).Serve(t)
	const settings = `{ leaderboard { order tiebreakers { name } ties periods timeZone dayStartsAtHour weekStartsOn clientWrites } }`
	created := server.Must(`mutation($zone: String) {
		omitted: createLeaderboard(input: {id: "omitted", operator: SET}) `+settings+`
		null: createLeaderboard(input: {
			id: "null", operator: SET, order: null, tiebreakers: null, ties: null, periods: null,
			timeZone: $zone, dayStartsAtHour: null, weekStartsOn: null, clientWrites: null
		}) `+settings+`
		configureHistoryList(input: {id: "list", capacity: null}) { list { capacity } }
	}`, testkit.Vars{"zone": nil})
	require.Equal(t, created.At("omitted"), created.At("null"))
	require.Equal(t, "1000", created.At("configureHistoryList.list.capacity"))

	server.Must(`mutation($in: [RecordViewInput!]!) { recordViews(inputs: $in) { __typename } }`,
		testkit.Vars{"in": testkit.Vars{"userId": "ann", "itemId": "x", "listId": nil, "keepMetadata": nil}})
	newBoard(server.Client, "b").fill(60)
	read := server.Must(`query($null: Int) {
		history(userId: "ann", listId: null) { views(first: $null) { nodes { itemId } } }
		leaderboard(id: "b") { standings(periodsAgo: null) {
			top(first: null) { rank } around(userId: "p30", above: $null, below: null) { rank } entries(first: $null) { nodes { rank } }
		} }
	}`, testkit.Vars{"null": nil})
	require.Equal(t, `[{"itemId":"x"}]`, read.At("history.views.nodes"))
	for path, rows := range map[string]int{"top": 50, "around": 11, "entries.nodes": 50} {
		require.Len(t, testkit.Get[[]any](t, read, "leaderboard.standings."+path), rows, path)
	}
}
