package behaviour_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/testkit"
)

func TestAnEntryMovesBetweenSegmentsWithItsScore(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b")
		de, fr := b.inSegment("DE"), b.inSegment("FR")
		de.shows("")
		b.play("a=9@DE b=7@FR c=5@DE", testkit.Vars{"at": viewTime(0), "metadata": "kept"})
		de.shows("1 a 9@DE, 2 c 5@DE")
		b.shows("1 a 9@DE, 2 b 7@FR, 3 c 5@DE")
		require.Equal(t, []int{2, 1, 3}, []int{de.count(), fr.count(), b.count()})

		moved := *b.entry("b")
		moved.Segments = []string{"DE"}
		require.Equal(t, scoreOutcome{Entry: &moved, PreviousRank: new(2), PreviousScore: new(7.0)}, b.play("b=0@DE")[0])
		require.Equal(t, &moved, de.entry("b"))

		for _, step := range []struct{ scores, de, fr string }{
			{"new=8", "1 a 9@DE, 2 b 7@DE, 3 c 5@DE", ""},
			{"c=5", "1 c 10@DE, 2 a 9@DE, 3 b 7@DE", ""},
			{"a=2@FR,DE,FR,DE,FR", "1 a 11@DE,FR, 2 c 10@DE, 3 b 7@DE", "1 a 11@DE,FR"},
			{"c=0@ b=1@", "1 a 11@DE,FR", "1 a 11@DE,FR"},
			{"new=0@FR a=-9@FR", "", "1 new 8@FR, 2 a 2@FR"},
		} {
			b.play(step.scores)
			de.shows(step.de)
			fr.shows(step.fr)
		}
		b.remove("new")
		b.erase("a")
		b.play("new=1 a=1")
		fr.shows("")
		b.shows("1 c 10, 2 b 8, 3 new 1, 4 a 1")
	})
}

func TestAWorseScoreStillReplacesSegments(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"operator": "BEST"})
		require.False(t, b.play("a=9@FR b=9@DE a=1@DE")[2].Changed)
		b.inSegment("DE").shows("1 a 9@DE, 2 b 9@DE")
		b.inSegment("FR").shows("")
	})
}

func TestEveryListRanksInsideASegment(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for ties, ranks := range map[string][]any{"FIRST_TO_REACH": {2, 3, 4}, "SHARED": {2, 2, 4}, "DENSE": {2, 2, 3}} {
			for order, scores := range map[string][]any{highestFirst: {99, 9, 8, -4}, lowestFirst: {-99, -4, 0, 9}} {
				b := newBoard(client, ties+order, testkit.Vars{"ties": ties, "order": order})
				b.play(fmt.Sprintf("w=%d@R a=%d@S x=%d@T c=7@S y=7 b=7@S z=7@R,T d=%d@S", scores...))
				segment := b.inSegment("S")
				rows := segment.listsAgree()
				require.Equal(t, "a c b d", rows.users())
				require.Equal(t, ranks, []any{rows[1].Rank, rows[2].Rank, rows[3].Rank}, b.id)

				require.Nil(t, segment.entry("y"))
				require.Empty(t, segment.list(`around(userId: "y")`))
				require.Equal(t, rows, segment.list(`around(userId: "d")`))
				require.Equal(t, rows[:1], segment.list(`top(first: 1, viewerId: "z")`))
				require.Equal(t, rows[3:], segment.list(`among(userIds: ["w", "d", "y"])`))
				info := segment.page("first: 4").PageInfo
				require.False(t, info.HasPreviousPage || info.HasNextPage, "the neighbouring segments are no part of it")
			}
		}
	})
}

func TestDenseRanksFollowASegmentsOwnResults(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"ties": "DENSE"}, withTiebreakers(highestFirst))
		b.play("a=7/2@S b=7/2@S c=7/1@S outsider=7/2 last=0/0@S")
		for _, step := range []struct {
			scores string
			rank   int
		}{{"a=0/0@T", 3}, {"b=0/-1", 2}, {"outsider=0/0@S", 3}, {"b=0/0@ c=0/0@", 2}} {
			b.play(step.scores)
			require.Equal(t, step.rank, b.inSegment("S").entry("last").Rank, step.scores)
		}
		b.remove("outsider")
		b.inSegment("S").shows("1 last 0/0@S")
	})
}

func TestSegmentsWithSimilarNamesStayApart(t *testing.T) {
	names := []string{"a", "a:b", "ab", "A", "a ", "a,b", "{a}", "[a", "(a", "-", "+", "*", "0", "1", "ÿ", "😀", `"\`, "%00", strings.Repeat("é", 64)}
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(100, 0, 0, "a")).week(0)
		b.batch(len(names), func(i int) testkit.Vars {
			return b.scoreInput(fmt.Sprint("p", i), i, testkit.Vars{"segments": names[i : i+1]}, inWeek(0))
		})
		ids := map[string]bool{b.read("id").At("id"): true}
		for i, name := range names {
			b.inSegment(name).shows(fmt.Sprintf("1 p%d %[1]d@%s", i, name))
			ids[b.inSegment(name).read("id").At("id")] = true
		}
		ids[b.week(1).inSegment("a").read("id").At("id")] = true
		ids[b.inSegment("a").read("id").At("id")] = true
		require.Len(t, ids, len(names)+2, "an id for each segment, one for the whole, and one for another week")

		outcome := b.score("p0", 0, testkit.Vars{"segments": []string{"ÿ", "a,b", "a", "A"}}, inWeek(0))
		require.Equal(t, []string{"A", "a", "a,b", "ÿ"}, outcome.Entry.Segments)
	})
}

func TestACursorBelongsToItsSegment(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b")
		b.play("a=3@DE,FR b=2@DE,FR c=1@DE,FR")
		all := []testBoard{b, b.inSegment("DE"), b.inSegment("FR")}
		for _, own := range all {
			for _, other := range all {
				if other.stretch != own.stretch {
					other.refusesToRead("after", fmt.Sprintf("entries(after: %q) { nodes { rank } }", own.page("first: 1").PageInfo.EndCursor))
				}
			}
		}
		cursor := b.inSegment("DE").page("first: 2").PageInfo.EndCursor
		b.play("b=0@FR")
		require.Equal(t, "2 c 1@DE,FR", b.inSegment("DE").page("after: %q", cursor).Nodes.String())
	})
}

func TestEachPeriodKeepsItsOwnSegments(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"periods": []string{"WEEKLY", "ALL_TIME"}})
		b.play("mover=5@DE silent=3@DE", inWeek(0))
		b.play("mover=1@FR silent=1", inWeek(1))
		b.week(0).inSegment("DE").shows("1 mover 5@DE, 2 silent 3@DE")
		b.week(1).shows("1 mover 1@FR, 2 silent 1")
		b.week(1).inSegment("DE").shows("")
		b.in("period: ALL_TIME").inSegment("DE").shows("1 silent 4@DE")
		b.in("period: ALL_TIME").inSegment("FR").shows("1 mover 6@FR")
	})
}

func TestSegmentsArePartOfAnIdempotencyKeyInAnyOrder(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b, key := newBoard(client, "b"), testkit.Vars{"idempotencyKey": "k"}
		b.play("a=5@x,y silent=1", key)
		b.play("a=0@z")
		require.True(t, b.play("a=5@y,x,y", key)[0].Replayed)
		for _, other := range [][]string{nil, {}, {"x"}, {"xy"}, {"x,y"}, {"x y"}, {"x", "y", "z"}} {
			b.refuses("CONFLICT", "idempotencyKey", "a", 5, key, testkit.Vars{"segments": other})
		}
		b.refuses("CONFLICT", "idempotencyKey", "silent", 1, key, testkit.Vars{"segments": []string{}})
		b.shows("1 a 5@z, 2 silent 1")
	})
}

func TestAChangeOfSegmentsAloneReachesCachesAndSubscribers(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		writer := newBoard(servers[0], "b")
		reader := writer.via(servers[1])
		writer.play("a=9 b=7")
		reader.shows("1 a 9, 2 b 7")
		whole := reader.Subscribe(t, testkit.SSE, `subscription { standings(leaderboardId: "b") { top { segments } } }`, nil)
		de := reader.As(t, "b").Subscribe(t, testkit.WebSocket, `subscription { standings(leaderboardId: "b", segment: "DE") { totalCount entry { rank } } }`, nil)
		fr := reader.Subscribe(t, testkit.SSE, `subscription { standings(leaderboardId: "b", segment: "FR") { top { score } } }`, nil)
		for _, step := range []struct{ scores, rows, whole, de, fr string }{
			{"a=0", "1 a 9, 2 b 7", `[{"segments":[]},{"segments":[]}]`, `{"totalCount":0,"entry":null}`, `[]`},
			{"b=0@DE", "1 a 9, 2 b 7@DE", `[{"segments":[]},{"segments":["DE"]}]`, `{"totalCount":1,"entry":{"rank":1}}`, ""},
			{"a=0@DE", "1 a 9@DE, 2 b 7@DE", `[{"segments":["DE"]},{"segments":["DE"]}]`, `{"totalCount":2,"entry":{"rank":2}}`, ""},
			{"b=0@FR", "1 a 9@DE, 2 b 7@FR", `[{"segments":["DE"]},{"segments":["FR"]}]`, `{"totalCount":1,"entry":null}`, `[{"score":7}]`},
			{"a=0@ b=0@", "1 a 9, 2 b 7", `[{"segments":[]},{"segments":[]}]`, `{"totalCount":0,"entry":null}`, `[]`},
		} {
			writer.play(step.scores)
			require.Equal(t, step.rows, reader.list("top").String())
			whole.Until("standings.top", step.whole)
			de.Until("standings", step.de)
			if step.fr != "" {
				fr.Until("standings.top", step.fr)
			}
		}
	})
}

// The best rows of a segment can lie far below the rows of the whole that a server caches.
func TestASegmentsTopFollowsWritesFarDownTheWhole(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b")
		b.fill(120)
		for _, step := range [][2]string{{"p119=0@S", "1 p119 2@S"}, {"p120=2@S", "1 p120 3@S, 2 p119 2@S"}, {"p119=2", "1 p119 4@S, 2 p120 3@S"}} {
			b.play(step[0])
			require.Equal(b.T, "p1 p2", b.list("top(first: 2)").users())
			require.Equal(b.T, step[1], b.inSegment("S").list("top(first: 2)").String())
		}
	})
}

func TestAFirstSegmentInTheMiddleOfABatch(t *testing.T) {
	const query = `mutation($in: [SubmitScoreInput!]!) { it: submitScores(inputs: $in) {
		entry ` + boardRowFields + ` leaderboard { whole: standings { top ` + boardRowFields + ` } de: standings(segment: "DE") { totalCount } }
	} }`
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b")
		reply := b.Must(query, testkit.Vars{"in": b.inputs("a=5 b=2 c=5@DE b=3 c=1 a=0@DE")})
		for i, want := range []string{"1 a 5", "2 b 2", "2 c 5@DE", "3 b 5", "1 c 6@DE", "2 a 5@DE"} {
			path := fmt.Sprint("it.", i)
			require.Equal(t, want, testkit.Get[*boardRow](t, reply, path+".entry").String())
			require.Equal(t, "1 c 6@DE, 2 a 5@DE, 3 b 5", testkit.Get[boardRows](t, reply, path+".leaderboard.whole.top").String())
			require.Equal(t, "2", reply.At(path+".leaderboard.de.totalCount"))
		}
	})
}

// Each of these scores goes to twenty rankings, so a batch of them takes several scripts.
func TestABatchWithManyRankingsAppliesEachScoreOnceAndInOrder(t *testing.T) {
	const scores = 120
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"periods": []string{"ALL_TIME", "DAILY", "WEEKLY", "MONTHLY"}})
		for i, outcome := range b.play(strings.Repeat("a=1@w,x,y,z ", scores)) {
			require.Equal(t, fmt.Sprint("1 a ", i+1, "@w,x,y,z"), outcome.Entry.String())
		}
		b.in(`segment: "z"`).shows(fmt.Sprint("1 a ", scores, "@w,x,y,z"))
	})
}

func TestFirstSegmentsOnTwoServersAtOnce(t *testing.T) {
	const writers = 8
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		for round := range 5 {
			b := newBoard(servers[0], fmt.Sprint(round))
			b.via(servers[1]).play("shared=0")
			var group errgroup.Group
			for i := range writers {
				inputs := b.inputs(fmt.Sprintf("shared=1 p%d=1@S p%[1]d=1", i))
				group.Go(func() error { return boardCall(servers[i%2], scoresQuery, testkit.Vars{"in": inputs}, "it", new(any)) })
			}
			group.Go(func() error {
				return boardCall(servers[round%2], updateBoardQuery, boardInput(testkit.Vars{"id": b.id, "name": "Cup"}), "it", new(any))
			})
			require.NoError(t, group.Wait())
			require.Equal(t, "1 shared 8", b.entry("shared").String())
			require.Contains(t, b.settings(), `"name":"Cup"`)
			scores := b.inSegment("S").list("top").join(func(r *boardRow) string { return fmt.Sprint(r.Score) }, "")
			require.Equal(t, strings.Repeat("2", writers), scores)
		}
	})
}
