package behaviour_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestYesterdaysRanksAreThoseOfMidnightAmongWhoeverIsListed(t *testing.T) {
	overMidnights(t, nil, func(_ *testing.T, b testBoard, nextDay func()) {
		b.play("a=9 b=7 c=5")
		b.cameFrom("a:- b:- c:-")
		nextDay()
		b.cameFrom("a:1 b:2 c:3")
		b.play("c=5 d=8")
		b.cameFrom("c:3 a:1 d:- b:2")
		b.hide("b")
		b.play("b=20")
		b.cameFrom("c:2 a:1 d:-")
		b.show("b")
		b.cameFrom("b:2 c:3 a:1 d:-")
		b.erase("a")
		b.cameFrom("b:1 c:2 d:-")
		b.remove("b")
		b.play("b=1")
		b.cameFrom("c:1 d:- b:-")
		nextDay()
		nextDay()
		b.cameFrom("c:1 d:2 b:3")
	})
}

func TestALateScoreIsAChangeOfTheDayOnWhichItComes(t *testing.T) {
	overMidnights(t, nil, func(_ *testing.T, b testBoard, nextDay func()) {
		b.play("a=9 b=7")
		nextDay()
		b.play("b=5 c=20", testkit.Vars{"at": time.Now().Add(-48 * time.Hour)})
		b.cameFrom("c:- b:2 a:1")
	})
}

func TestEveryEntryHasItsRankOfYesterday(t *testing.T) {
	overMidnights(t, nil, func(t *testing.T, b testBoard, nextDay func()) {
		b.play("a=9@DE b=7@DE c=5 d=3")
		nextDay()
		const scoring = `mutation($in: SubmitScoreInput!) { it: submitScore(input: $in) {
			entry ` + arrowFields + ` overtaken ` + arrowFields + ` leaderboard { standings { top ` + arrowFields + ` } } } }`
		input := b.scoreInput("c", 5, testkit.Vars{"idempotencyKey": "k"})
		for _, overtaken := range []string{"a:1 b:2", ""} { // the second is a retry
			reply := b.Must(scoring, input)
			require.Equal(t, "c:3", arrowsAt(reply, "it.entry"))
			require.Equal(t, overtaken, arrowsAt(reply, "it.overtaken"))
			require.Equal(t, "c:3 a:1 b:2 d:4", arrowsAt(reply, "it.leaderboard.standings.top"))
		}
		reply := b.Must(`mutation { it: correctEntry(input: {leaderboardId: "b", userId: "d", score: 8}) { entry `+arrowFields+` } }`, nil)
		require.Equal(t, "d:4", arrowsAt(reply, "it.entry"))

		b.shows("1 c 10, 2 a 9@DE, 3 d 8, 4 b 7@DE") // the cache now has a top without them
		for list, want := range map[string]string{
			`top(first: 1000)`:                        "c:3 a:1 d:4 b:2",
			`top(first: 1, viewerId: "b")`:            "c:3 b:2",
			`entry(userId: "d")`:                      "d:4",
			`ahead(userId: "a")`:                      "c:3",
			`around(userId: "d", above: 1, below: 1)`: "a:1 d:4 b:2",
			`among(userIds: ["b", "nobody", "c"])`:    "c:3 b:2",
		} {
			require.Equal(t, want, arrowsAt(b.read("it: "+list+arrowFields), "it"), list)
		}
		require.Equal(t, "d:4 b:2", arrowsAt(b.read("entries(offset: 2) { nodes "+arrowFields+" }"), "entries.nodes"))
		b.inSegment("DE").cameFrom("a:- b:-")
	})
}

// movingResult is a user's score and tiebreaker, and the number of the write that reached them.
type movingResult struct{ score, tiebreaker, reached int }

// ranksBy ranks those who are not hidden. A lower score and a higher tiebreaker are better.
func ranksBy(ties string, results map[string]movingResult, hidden map[string]bool) map[string]int {
	users := slices.DeleteFunc(slices.Collect(maps.Keys(results)), func(user string) bool { return hidden[user] })
	compare := func(a, b string) int {
		return cmp.Or(results[a].score-results[b].score, results[b].tiebreaker-results[a].tiebreaker)
	}
	slices.SortFunc(users, func(a, b string) int { return cmp.Or(compare(a, b), results[a].reached-results[b].reached) })
	ranks := map[string]int{}
	for i, user := range users {
		switch {
		case i > 0 && ties != "FIRST_TO_REACH" && compare(user, users[i-1]) == 0:
			ranks[user] = ranks[users[i-1]]
		case i > 0 && ties == "DENSE":
			ranks[user] = ranks[users[i-1]] + 1
		default:
			ranks[user] = i + 1
		}
	}
	return ranks
}

// Far more is hidden and removed here than in the model test, among few scores, so that ties are long.
func TestYesterdaysRanksHoldThroughMuchModeration(t *testing.T) {
	t.Parallel()
	for _, ties := range boardTieRules {
		for tiebreakers := range 2 {
			settings := testkit.Vars{"ties": ties, "operator": "SET", "order": lowestFirst}
			if tiebreakers > 0 {
				maps.Copy(settings, withTiebreakers(highestFirst))
			}
			t.Run(fmt.Sprint(ties, " ", tiebreakers), func(t *testing.T) {
				overMidnights(t, settings, func(t *testing.T, b testBoard, nextDay func()) { moderateAtRandom(t, b, nextDay, ties, tiebreakers) })
			})
		}
	}
}

func moderateAtRandom(t *testing.T, b testBoard, nextDay func(), ties string, tiebreakers int) {
	const users, days, steps = 16, 3, 30
	seed := rand.Uint64()
	random, writes := rand.New(rand.NewPCG(seed, 0)), 0
	now, hidden := map[string]movingResult{}, map[string]bool{}
	anyone := func() string { return fmt.Sprint("u", random.IntN(users)) }
	play := func(count int) {
		scores := ""
		for range count {
			writes++
			user, result := anyone(), movingResult{random.IntN(5) - 2, random.IntN(1 + tiebreakers), writes}
			scores += fmt.Sprint(" ", user, "=", result.score)
			if tiebreakers > 0 {
				scores += fmt.Sprint("/", result.tiebreaker)
			}
			if old, has := now[user]; !has || old.score != result.score || old.tiebreaker != result.tiebreaker {
				now[user] = result
			}
		}
		b.play(scores)
	}
	for range days {
		play(2 * users)
		nextDay()
		before := maps.Clone(now)
		for range steps {
			switch user, pick := anyone(), random.IntN(10); {
			case pick < 4:
				play(1 + random.IntN(3))
			case pick < 5:
				b.remove(user)
				delete(now, user)
				delete(before, user)
			case pick < 6 && now[user].reached > 0:
				corrected := now[user]
				corrected.score = random.IntN(5) - 2
				now[user] = corrected
				b.correct(user, float64(corrected.score))
			default:
				hidden[user] = !hidden[user]
				b.setHidden(user, hidden[user])
			}
			got := map[string]int{}
			for _, row := range testkit.Get[arrows](t, b.read("top "+arrowFields), "top") {
				if row.RankYesterday != nil {
					got[row.User.ID] = *row.RankYesterday
				}
			}
			require.Equal(t, ranksBy(ties, before, hidden), got, "seed %d", seed)
		}
	}
}

func TestADailyEntryHasItsRankInTheDayBeforeAsThatStandsNow(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		noon := boardNoon(t)
		zone, yesterday := testkit.Vars{"timeZone": noon.Location().String()}, testkit.Vars{"at": noon.AddDate(0, 0, -1)}
		for id, periods := range map[string]testkit.Vars{"daily": {"periods": "DAILY"}, "rolling": withWindows(2)} {
			b := newBoard(client, id, zone, periods, testkit.Vars{"ties": "SHARED"})
			b.batch(150, func(i int) testkit.Vars { return b.scoreInput(fmt.Sprint("p", i), 500-i, yesterday) })
			b.play("a=9 b=9 c=5", yesterday)
			b.play("c=4000 new=3000 b=2000 a=1000")
			best := func() string { return arrowsAt(b.read("top(first: 4) "+arrowFields), "top") }
			require.Equal(t, "c:- new:- b:- a:-", best())
			b.update(withMovement)
			require.Equal(t, "c:153 new:- b:151 a:151", best())
			b.play("late=7", yesterday) // far below any cached rows
			require.Equal(t, "c:154 new:- b:151 a:151", best())
			b.hide("p0")
			b.remove("b")
			b.play("b=2000")
			require.Equal(t, "c:152 new:- b:- a:150", best())

			const scoring = `mutation($in: [SubmitScoreInput!]!) { it: submitScores(inputs: $in) { entry ` + arrowFields + ` } }`
			reply := b.Must(scoring, testkit.Vars{"in": slices.Concat(b.inputs("a=1"), b.inputs("c=100", yesterday), b.inputs("a=1"))})
			require.Equal(t, []string{"a:150", "c:-", "a:151"}, []string{arrowsAt(reply, "it.0.entry"), arrowsAt(reply, "it.1.entry"), arrowsAt(reply, "it.2.entry")})
			require.Equal(t, "p1:-", arrowsAt(b.in("periodsAgo: 1").read("top(first: 1) "+arrowFields), "top"))
		}
	})
}
