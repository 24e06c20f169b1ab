package store_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Redis rounds a Lua number to 14 digits as text, and truncates one that a script returns.
func (s suite) exactNumbers(t *testing.T) {
	// Only a leaderboard with tiebreakers packs its numbers into bytes.
	for settings, tiebreakers := range map[string]string{"": "", `tiebreakers: {name: "t", order: LOWEST_FIRST}`: ", tiebreakers: -0.000001"} {
		server := s.Store().Serve(t).Client
		server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, ties: DENSE, ` + settings + `})`)
		for _, sent := range [][2]string{
			{"most", "9007199254740990"}, {"most", "1"}, {"next", "9007199254740990"}, {"long", "123456789.654321"}, {"sum", "0.1"}, {"sum", "0.2"},
			{"tiny", "0.000001"}, {"zero", "-5"}, {"zero", "5"}, {"least", "-9007199254740991"},
		} {
			server.Mutate(score(sent[0], "score: "+sent[1]+tiebreakers))
		}
		const want = "1 most 9007199254740991, 2 next 9007199254740990, 3 long 123456789.654321, 4 sum 0.3, 5 tiny 0.000001, 6 zero 0, 7 least -9007199254740991"
		require.Equal(t, want, top(server))
		require.Equal(t, want, ranking(server, "standings", `among(userIds: ["least", "long", "most", "next", "sum", "tiny", "zero"])`))
	}
}

// round is a number that Redis 7.2.0 to 7.2.4 pass from Lua to a command with an exponent, as they do its multiples.
const round = 100_000_000

func (s suite) roundNumbers(t *testing.T) {
	server := s.Store().Serve(t).Client
	at := strconv.Quote(time.UnixMilli(17_000 * round).UTC().Format(time.RFC3339))
	server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, ties: SHARED})`,
		score("ann", "score: 100000000, at: "+at), score("ann", "score: 2900000000, at: "+at), score("bob", "score: 3000000000, at: "+at),
		score("cy", "score: -100000000"),
		view("ann", "a", "viewedAt: "+at), view("ann", "b", "viewedAt: "+at), `mergeHistory(input: {fromUserId: "ann", intoUserId: "bob"})`)
	require.Equal(t, "1 ann 3000000000, 1 bob 3000000000, 3 cy -100000000", top(server))
	requireData(server, `{ leaderboard(id: "b") { standings { rankOf(score: 100000000) entries(offset: 100000000) { nodes { rank } } } } }`,
		`{"leaderboard": {"standings": {"rankOf": 3, "entries": {"nodes": []}}}}`)
	require.Equal(t, "b a", viewed(server, "bob"))
	require.Empty(t, viewed(server, "bob", "offset: 100000000"))
	requireData(server, `mutation { clearHistory(input: {userId: "bob", since: `+at+`}) { removedCount } }`, `{"clearHistory": {"removedCount": 2}}`)
}
