package behaviour_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// finalWeek returns standings that are final with these scores, and that nothing has read since.
func finalWeek(client testkit.Client, id, scores string, settings ...testkit.Vars) testBoard {
	b := newBoard(client, id, append([]testkit.Vars{weeklyAndAllTime}, settings...)...).week(0)
	b.play(scores, inWeek(0))
	b.finalize()
	return b
}

func TestResultsAreTheTopAsItWas(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for _, ties := range boardTieRules {
			for _, order := range boardOrders {
				for name, c := range map[string]struct {
					scores   string
					settings testkit.Vars
				}{
					"plain":       {"a=7 }=7@DE,x é=-0.000001 d=0 e=9007199254740991 f=-9007199254740991 g=10000000", nil},
					"tiebreakers": {"a=7/10/0 }=7/10/0@DE,x é=7/-0.5/1 d=0/0/0 e=9007199254740991/2560/10", withTiebreakers(lowestFirst, highestFirst)},
				} {
					b := newBoard(client, ties+order+name, weeklyAndAllTime, c.settings, testkit.Vars{"ties": ties, "order": order}).week(0)
					for i, input := range b.inputs(c.scores, inWeek(0)) {
						input.(testkit.Vars)["metadata"] = []any{nil, "", "a\nb\x00c"}[i%3]
						client.Must(scoreQuery, testkit.Vars{"in": input})
					}
					top := b.list("top")
					b.awards("null")
					b.finalize()
					require.Equal(t, top, b.list("results"))

					own := b.via(client.As(t, "d"))
					require.Equal(t, own.list("top"), own.list("results"))
				}
			}
		}
	})
}

func TestNoRowOfTheResultsEverMoves(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for name, takeOut := range map[string]func(testBoard, string){
			"erased": testBoard.erase, "removed": func(b testBoard, user string) { b.remove(user) }, "hidden": testBoard.hide,
			"removed from the week": func(b testBoard, user string) { b.removeFrom(user, ofWeek(0)) },
		} {
			for _, wasRead := range []bool{true, false} {
				b := finalWeek(client, fmt.Sprint(name, wasRead), "a=9 b=7 c=5")
				if wasRead {
					b.awards("1 a 9, 2 b 7, 3 c 5")
				}
				takeOut(b, "a")
				b.awards("2 b 7, 3 c 5")
				b.shows("1 b 7, 2 c 5")
				require.Equal(t, "b", b.list("results(first: 2)").users(), "first counts positions")
				require.Equal(t, 2, b.list("results")[0].Position)

				b.show("a")
				if name == "hidden" {
					b.awards("1 a 9, 2 b 7, 3 c 5")
				} else {
					b.awards("2 b 7, 3 c 5")
				}
				for _, user := range []string{"a", "b", "c"} {
					takeOut(b, user)
				}
				b.awards("")
			}
		}
	})
}

func TestAUserWhoIsHiddenAtTheEndIsNeverInTheResults(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for scores, want := range map[string]string{"a=9 b=7": "1 b 7", "a=9": ""} {
			b := newBoard(client, scores, weeklyAndAllTime).week(0)
			b.play(scores, inWeek(0))
			b.hide("a")
			b.finalize()
			b.show("a")
			b.awards(want)
			require.Nil(t, b.row("result", "a"))
			require.Equal(t, "1 a 9", b.list("top")[0].String())
		}
	})
}

func TestABanOrARemovalElsewhereLeavesTheResults(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := finalWeek(client, "b", "a=9 b=7")
		b.ban("a", true)
		b.removeFrom("a", testkit.Vars{"period": "ALL_TIME"})
		b.awards("1 a 9, 2 b 7")
	})
}

func (b testBoard) finalCount() string { return b.read("finalCount").At("finalCount") }

func TestAnErasureBetweenTwoPagesOfResultsMovesNobody(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		const players = 2500
		b := newBoard(client, "b", testkit.Vars{"periods": []string{"WEEKLY"}}).week(0)
		for from := 0; from < players; from += 500 {
			b.batch(500, func(i int) testkit.Vars { return b.scoreInput(fmt.Sprint("p", from+i+1), players-from-i, inWeek(0)) })
		}
		pagesFrom := func(offset int) (rows boardRows) {
			for ; offset < players; offset += 1000 {
				rows = append(rows, b.list("results(first: 1000, offset: %d)", offset)...)
			}
			return rows
		}
		b.finalize()
		all := b.list("results(first: 1000)")
		b.erase("p7")
		all = append(all, pagesFrom(1000)...)
		require.Len(t, all, players)
		for i, row := range all {
			require.Equal(t, fmt.Sprintf("%d %[1]d p%[1]d %d", i+1, players-i), fmt.Sprint(row.Position, " ", &row))
		}
		require.Equal(t, slices.Delete(slices.Clone(all), 6, 7), pagesFrom(0))
		for _, position := range []int{1, 6, 8, 1000, 1001, players} {
			require.Equal(t, &all[position-1], b.row("result", fmt.Sprint("p", position)))
		}
		require.Nil(t, b.row("result", "p7"))
		require.Equal(t, "2500", b.finalCount())
		require.Equal(t, all[99], b.list("results(first: null, offset: null)")[98])
	})
}

func TestFirstAndOffsetCountPositions(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := finalWeek(client, "b", "a=9 b=8 c=7 d=6")
		b.remove("a")
		require.JSONEq(t, `{"none": [], "few": [], "more": [{"rank": 2}], "later": [{"rank": 3}, {"rank": 4}], "past": [], "top": [{"rank": 1}], "finalCount": 4}`,
			string(b.read(`none: results(first: 0) { rank } few: results(first: 1) { rank } more: results(first: 2) { rank }
				later: results(offset: 2) { rank } past: results(offset: 2147483647) { rank } top(first: 1) { rank } finalCount`).Data))
		b.refusesToRead("first", "results(first: 1001) { rank }")
		b.refusesToRead("offset", "results(offset: -1) { rank }")
	})
}

func TestHidingAJointWinnerLeavesTheOtherRanks(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := finalWeek(client, "b", "a=9 b=9 c=5", testkit.Vars{"ties": "SHARED"})
		b.hide("a")
		b.awards("1 b 9, 3 c 5")
		require.Nil(t, b.row("result", "a"))
		require.Equal(t, "3 c 5", b.row("result", "c").String())
		require.Equal(t, "3", b.finalCount())
		b.show("a")
		b.awards("1 a 9, 1 b 9, 3 c 5")
		require.Equal(t, "1 a 9", b.row("result", "a").String())
	})
}

func TestAResultIsTheCallersAndNullWhereResultsAre(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		const fields, none = `result { rank isViewer user { id } } finalCount`, `{"result": null, "finalCount": null}`
		b := finalWeek(client, "b", "a=9@DE b=7@DE")
		b.play("b=1")
		require.JSONEq(t, `{"result": null, "finalCount": 2}`, string(b.read(fields).Data), "a key is no user")
		own := b.via(client.As(t, "b"))
		require.JSONEq(t, `{"result": {"rank": 2, "isViewer": true, "user": {"id": "b"}}, "finalCount": 2}`, string(own.read(fields).Data))
		require.JSONEq(t, `{"result": null, "finalCount": 0}`, string(own.week(1).read(fields).Data))
		for _, other := range []testBoard{own.inSegment("DE"), own.allTime(), own.in("periodsAgo: 0")} {
			require.JSONEq(t, none, string(other.read(fields).Data), other.stretch)
		}
	})
}

func TestResultsShowProfilesAsTheyAreNow(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := finalWeek(client, "b", "a=9", public)
		for _, name := range []string{"Ada", "Ada L."} {
			client.Must(`mutation($name: String) { updateProfile(input: {userId: "a", name: $name}) { __typename } }`, testkit.Vars{"name": name})
			require.Equal(t, name, testkit.Get[string](t, b.via(client.With("")).read("results { user { name } }"), "results.0.user.name"))
		}
	})
}

func TestReadingEmptyFinalStandingsStoresNothing(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		before := keysAfter(t, store, func(b testBoard) { finalWeek(b.Client, b.id, "a=9@DE").awards("1 a 9@DE") })
		require.Equal(t, before, keysAfter(t, store, func(b testBoard) {
			b.week(1).awards("")
			b.week(0).inSegment("DE").awards("null")
			b.allTime().awards("null")
			b.in("periodsAgo: 0").awards("null")
			require.Equal(t, "null", b.in("periodsAgo: 0").read("results(first: 0) { rank }").At("results"))
		}))
	})
}
