package behaviour_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/topmost/topmost/internal/testkit"
)

// boardServers returns clients of two servers, or twice of the embedded store's only one.
func boardServers(t *testing.T, store *testkit.Store) [2]testkit.Client {
	first := store.Serve(t).Client
	if store.Client == nil {
		return [2]testkit.Client{first, first}
	}
	return [2]testkit.Client{first, store.Serve(t).Client}
}

// boardCall posts from any goroutine, and decodes the reply at path.
func boardCall(client testkit.Client, query string, variables testkit.Vars, path string, into any) error {
	reply, err := client.Try(query, variables)
	if err != nil {
		return err
	} else if len(reply.Errors) > 0 {
		return fmt.Errorf("%+v", reply.Errors)
	}
	return json.Unmarshal([]byte(reply.At(path)), into)
}

// tornList says what is wrong with a DENSE list, in which only the last row may stand apart.
func tornList(rows boardRows) error {
	for i := 1; i < len(rows); i++ {
		above, row := rows[i-1], rows[i]
		adjacent, tied := row.Position == above.Position+1, row.Score == above.Score
		switch {
		case slices.ContainsFunc(rows[:i], func(r boardRow) bool { return r.User == row.User }):
			return fmt.Errorf("a user twice: %s", rows)
		case row.Score > above.Score || tied && row.ReachedAt.Before(above.ReachedAt) || row.Position <= above.Position:
			return fmt.Errorf("out of order: %s", rows)
		case !adjacent && i < len(rows)-1:
			return fmt.Errorf("a gap: %s", rows)
		case tied != (row.Rank == above.Rank) || adjacent && !tied && row.Rank != above.Rank+1:
			return fmt.Errorf("wrong ranks: %s", rows)
		}
	}
	return nil
}

func TestConcurrentScoresAreNeitherLostNorSeenTorn(t *testing.T) {
	const writers, players, rounds = 6, 8, 6
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		b := newBoard(servers[0], "b", testkit.Vars{"ties": "DENSE", "periods": []string{"ALL_TIME", "MONTHLY"}})
		var writing, reading errgroup.Group
		for writer := range writers {
			writing.Go(func() error {
				for i := range players * rounds {
					input := b.scoreInput(fmt.Sprint((writer+i)%players), 1, testkit.Vars{"at": "2024-01-01T00:00:00Z"})
					if err := boardCall(servers[writer%2], scoreQuery, input, "it", new(scoreOutcome)); err != nil {
						return err
					}
				}
				return nil
			})
		}
		var written atomic.Bool
		for i, list := range []string{`top(first: 3, viewerId: "0")`, `top(first: 7, viewerId: "1")`, `around(userId: "2", above: 2, below: 2)`, `among(userIds: [0, 1, 2, 3, 4, 5, 6, 7])`} {
			query, variables := b.query("it: " + list + boardRowFields)
			reading.Go(func() error {
				for last := false; !last; {
					last = written.Load()
					var rows boardRows
					err := boardCall(servers[i%2], query, variables, "leaderboard.standings.it", &rows)
					if err := cmp.Or(err, tornList(rows)); err != nil {
						return err
					}
					if last && len(rows) == 0 {
						return fmt.Errorf("%s shows none of the scores", list)
					}
				}
				return nil
			})
		}
		err := writing.Wait()
		written.Store(true)
		require.NoError(t, errors.Join(err, reading.Wait()))

		rows := b.list("top")
		require.Len(t, rows, players)
		for _, row := range rows {
			require.EqualValues(t, writers*rounds, row.Score)
		}
		require.Equal(t, rows, b.in(`period: MONTHLY, at: "2024-01-01T00:00:00Z"`).list("top"))
	})
}

func TestConcurrentRetriesApplyOnce(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers, b := boardServers(t, store), testBoard{id: "b", stretch: "periodsAgo: 0"}
		var group errgroup.Group
		replayed := make([]bool, 16)
		for i := range replayed {
			group.Go(func() error {
				return errors.Join(
					boardCall(servers[i%2], createBoardQuery, boardInput(testkit.Vars{"id": "b", "operator": "ADD"}), "it", new(any)),
					boardCall(servers[i%2], scoreQuery, b.scoreInput("a", 5, testkit.Vars{"idempotencyKey": "k"}), "it.replayed", &replayed[i]))
			})
		}
		require.NoError(t, group.Wait())
		require.Len(t, slices.DeleteFunc(replayed, func(r bool) bool { return r }), 1)
		b.via(servers[1]).shows("1 a 5")
	})
}

func TestConcurrentLeaderboardUpdatesKeepEachOthersFields(t *testing.T) {
	changes := testkit.Vars{"name": "Cup", "endsAt": "2200-01-01T00:00:00.000Z", "retentionSeconds": 60.0, "clientWrites": true}
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		for round := range 10 {
			b := newBoard(servers[0], fmt.Sprint(round))
			var group errgroup.Group
			for field, value := range changes {
				group.Go(func() error {
					return errors.Join(
						boardCall(servers[0], scoreQuery, b.scoreInput("a", 1), "it", new(any)),
						boardCall(servers[len(field)%2], updateBoardQuery, boardInput(testkit.Vars{"id": b.id, field: value}), "it", new(any)))
				})
			}
			require.NoError(t, group.Wait())
			require.Subset(t, testkit.Get[testkit.Vars](t, b.update(nil), "it.leaderboard"), changes)
			b.shows("1 a 4")
		}
	})
}

func TestNoServerWritesUnderOutdatedLeaderboardSettings(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		admin := newBoard(servers[0], "b")
		backend, player := admin.via(servers[1]), admin.via(servers[1].As(t, "b"))
		backend.score("a", 1)

		admin.update(testkit.Vars{"clientWrites": true})
		player.score("b", 2)
		admin.update(testkit.Vars{"clientWrites": false})
		player.refuses("FORBIDDEN", "leaderboardId", "b", 2)
		admin.update(testkit.Vars{"endsAt": "2024-01-01T00:00:00Z"})
		backend.refuses("LEADERBOARD_CLOSED", "leaderboardId", "a", 1)
		admin.update(testkit.Vars{"endsAt": nil})
		require.Equal(t, "1 a 3", backend.score("a", 2).Entry.String())

		admin.delete()
		newBoard(servers[0], "b", testkit.Vars{"order": "LOWEST_FIRST", "operator": "SET"})
		backend.play("a=9 a=2 b=1")
		admin.shows("1 b 1, 2 a 2")
		admin.delete()
		backend.refuses("NOT_FOUND", "leaderboardId", "a", 1)
	})
}
