package behaviour_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestSetSegmentsMakesNoEntryAndNoSeat(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withLeague(2, 1, 0, metals...), testkit.Vars{
			"operator": "BEST", "order": lowestFirst, "periods": []string{"WEEKLY", "ALL_TIME"}, "clientWrites": true,
		})
		before := b.play("a=61@DE", inWeek(0))[0].Entry
		b.allTime().shows("1 a 61@DE") // which a server then has in its cache

		require.JSONEq(t, `["FR", "vip"]`, b.setSegments("a", "vip", "FR", "vip"))
		b.allTime().shows("1 a 61@FR,vip")
		b.allTime().inSegment("DE").shows("")
		require.Equal(t, before.ReachedAt, b.allTime().inSegment("FR").entry("a").ReachedAt)
		b.week(0).shows("1 a 61@DE")
		require.JSONEq(t, `{"totalCount": 0, "cohorts": []}`, string(b.read("totalCount cohorts { id }").Data))

		b.via(client.As(t, "a")).score("a", 65)
		b.inSegment("FR").shows("1 a 65@FR,vip")
	})
}

func TestANewEntryTakesItsUsersOwnSegments(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b")
		for _, user := range []string{"scored", "corrected", "named", "none", "hidden"} {
			b.setSegments(user, "FR")
		}
		b.hide("hidden")
		b.play("scored=5 named=3@DE none=2@ hidden=1 other=0")
		b.correct("corrected", 4)
		b.play("named=0 none=0")
		b.show("hidden")
		b.shows("1 scored 5@FR, 2 corrected 4@FR, 3 named 3@DE, 4 none 2, 5 hidden 1@FR, 6 other 0")
	})
}

func TestOwnSegmentsLastUntilTheyAreDeleted(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		b := newBoard(server.Client, "b", withTeams)
		b.play("ann=1@t:red")
		require.JSONEq(t, `[]`, b.field(`segments(userId: "ann")`), "a score's segments are only its entry's")
		b.hide("ann")
		b.setSegments("ann", "t:blue")
		b.show("ann")
		b.shows("1 ann 1@t:blue")
		b.showsTeams("1 red 1")
		b.remove("ann")
		require.JSONEq(t, `["t:blue"]`, b.field(`segments(userId: "ann")`))
		require.Contains(t, b.Must(`{ exportUser(userId: "ann") }`, nil).At("exportUser"), `\"segments\":[\"t:blue\"]`)

		b.play("ann=2")
		b.setSegments("ann")
		b.shows("1 ann 2")
		require.JSONEq(t, `[]`, b.field(`segments(userId: "ann")`))
		b.setSegments("ann", "FR")
		b.erase("ann")
		server.Stop()
		require.Empty(t, store.Dump(t).Mentioning("ann"))
	})
}

func TestSetSegmentsLeavesAnEventThatHasEnded(t *testing.T) {
	eachBoardStore(t, func(_ *testing.T, client testkit.Client) {
		b := newBoard(client, "b", testkit.Vars{"endsAt": weekStart(0).Add(24 * time.Hour * 6), "periods": []string{"ALL_TIME"}})
		b.play("a=1@DE", inWeek(0))
		b.setSegments("a", "FR")
		b.shows("1 a 1@DE")
	})
}

func TestSetSegmentsRefuses(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b", withTeams, public)
		b.setSegments("a", "FR")
		for _, segments := range [][]string{{"1", "2", "3", "4", "5"}, {"t:red", "t:blue"}, {"a\nb"}} {
			errs := b.Post(setSegmentsQuery, b.userInput("a", testkit.Vars{"segments": segments})).Errors
			require.Len(t, errs, 1)
			require.Equal(t, "BAD_USER_INPUT", errs[0].Extensions.Code)
			require.Contains(t, errs[0].Message, "segments")
		}
		b.Fails("NOT_FOUND", "leaderboardId", setSegmentsQuery, b.userInput("a", testkit.Vars{"segments": "FR", "leaderboardId": "missing"}))

		require.JSONEq(t, `["FR"]`, b.via(client.As(t, "a")).field("segments"))
		require.Equal(t, "null", b.field("segments"))
		client.As(t, "b").Fails("FORBIDDEN", "userId", `{ leaderboard(id: "b") { segments(userId: "a") } }`, nil)
	})
}
