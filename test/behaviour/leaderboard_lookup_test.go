package behaviour_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestLeaderboardsByIDAnswerInOrder(t *testing.T) {
	const query = `query($ids: [ID!]!) { it: leaderboardsById(ids: $ids) { id standings { totalCount entry { rank } } de: standings(segment: "DE") { totalCount } } }`
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		newBoard(servers[0], "a").play("x=9 ann=5@DE")
		newBoard(servers[0], "b", withTiebreakers(lowestFirst)).play("x=1/1")
		gone, ann := newBoard(servers[0], "gone"), servers[1].As(t, "ann")
		read := func(ids ...string) string { return ann.Must(query, testkit.Vars{"ids": ids}).At("it") }
		const a, b = `{"id": "a", "standings": {"totalCount": 2, "entry": {"rank": 2}}, "de": {"totalCount": 1}}`,
			`{"id": "b", "standings": {"totalCount": 1, "entry": null}, "de": {"totalCount": 0}}`
		require.JSONEq(t, `[`+b+`, null, `+a+`, `+b+`]`, read("b", "A", "a", "b"))
		require.Equal(t, "[]", read([]string{}...))

		// The reader knows the settings of each leaderboard that changes here.
		require.Contains(t, read("gone"), `"id":"gone"`)
		gone.delete()
		testBoard{Client: servers[0], id: "b"}.delete()
		newBoard(servers[0], "b", testkit.Vars{"order": lowestFirst}).play("x=9 ann=5")
		require.JSONEq(t, `[null, {"id": "b", "standings": {"totalCount": 2, "entry": {"rank": 1}}, "de": {"totalCount": 0}}, `+a+`]`, read("gone", "b", "a"))
	})
}

func TestADamagedLeaderboardFailsOnlyItsOwnIndex(t *testing.T) {
	eachBoardDamage(t, func(t *testing.T, s *spoiledStore, damage boardDamage) {
		reply := s.client(t).Post(`{ it: leaderboardsById(ids: ["early", "odd-one", "tail"]) { standings { entry(userId: "bob") { rank } } } }`, nil)
		requireBlamesSpoiled(t, "INTERNAL", reply)
		require.Equal(t, []any{"it", 1.0}, reply.Errors[0].Path[:2])
		require.Equal(t, []string{"2", "2"}, []string{reply.At("it.0.standings.entry.rank"), reply.At("it.2.standings.entry.rank")})
		if damage.hidesSettings {
			require.Equal(t, "null", reply.At("it.1"))
		}
	})
}

func TestLeaderboardsByPrefixAtEveryPageSize(t *testing.T) {
	const query = `query($prefix: String, $first: Int, $after: String) {
		leaderboards(prefix: $prefix, first: $first, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } }
	}`
	const all = "T:1 [t t t* t: t:1 t:2 t:é t:😀 t; u"
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for id := range strings.FieldsSeq(all) {
			newBoard(client, id)
		}
		for prefix, want := range map[string]string{
			"": all, "t:": "t: t:1 t:2 t:é t:😀", "t*": "t*", "[": "[t", "t:é": "t:é", "u": "u", "t:11": "", "-": "", "+": "", "v": "",
		} {
			for _, first := range []int{1, 2, 5, 50} {
				var pages []string
				variables := testkit.Vars{"prefix": prefix, "first": first}
				for more := true; more; {
					reply := client.Must(query, variables)
					info := testkit.Get[boardPageInfo](t, reply, "leaderboards.pageInfo")
					pages = append(pages, listedIDs(t, reply))
					variables["after"], more = info.EndCursor, info.HasNextPage
				}
				require.Equal(t, want, strings.Join(pages, " "), "%q by %d", prefix, first)
			}
		}
	})
}
