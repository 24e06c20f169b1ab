package behaviour_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestRemovingAnEntryFromEveryPeriod(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		b := newBoard(server.Client, "b", testkit.Vars{"ties": "DENSE", "periods": []string{"DAILY", "ALL_TIME"}}).in(`at: "2024-01-01T00:00:00Z"`)
		other := newBoard(server.Client, "other")
		other.score("the-cheat", 1)
		b.play("the-cheat=9 b=7", testkit.Vars{"at": "2024-01-01T00:00:00Z", "metadata": "m", "idempotencyKey": "k"})
		b.score("the-cheat", 1)

		require.Equal(t, 3, b.remove("the-cheat"))
		require.Equal(t, 0, b.remove("the-cheat"))
		b.shows("1 b 7")
		b.in("period: ALL_TIME").shows("1 b 7")
		b.in("periodsAgo: 0").shows("")
		other.shows("1 the-cheat 1")

		other.delete()
		server.Stop()
		require.Empty(t, store.Dump(t).Mentioning("the-cheat"))
		require.Nil(t, b.via(store.Serve(t).Client).score("the-cheat", 1).PreviousScore)
	})
}

func TestErasingAUserClosesTheirRankOnEveryLeaderboard(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		var boards []testBoard
		for i := range 105 { // more than one slice of the index
			boards = append(boards, newBoard(client, fmt.Sprint(i), testkit.Vars{"ties": boardTieRules[i%3]}))
			boards[i].play("a=9 b=7")
		}
		boards[99].ban("a", true)
		client.Must(`mutation { eraseUser(userId: "a") { userId } }`, nil)
		for _, b := range boards {
			require.JSONEq(t, `{"totalCount": 1, "entry": {"rank": 1}}`, string(b.read(`totalCount entry(userId: "b") { rank }`).Data))
		}
		require.Equal(t, "2 a 1", boards[99].score("a", 1).Entry.String())
	})
}

func TestBans(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b, other := newBoard(client, "b", testkit.Vars{"clientWrites": true}), newBoard(client, "other")
		key := testkit.Vars{"idempotencyKey": "k"}
		b.score("a", 5)
		b.ban("a", true)
		b.ban("a", true)
		b.refuses("FORBIDDEN", "userId", "a", 1, key)
		b.via(client.As(t, "a")).refuses("FORBIDDEN", "userId", "a", 1)
		b.score("b", 1)
		other.score("a", 1)
		b.shows("1 a 5, 2 b 1")

		b.remove("a")
		b.refuses("FORBIDDEN", "userId", "a", 1)
		b.ban("a", false)
		b.ban("never-banned", false)
		require.Equal(t, "1 a 2", b.score("a", 2, key).Entry.String())
	})
}
