package boards_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/archive"
	"github.com/topmost/topmost/internal/leaderboard"
	"github.com/topmost/topmost/internal/testkit"
	"github.com/topmost/topmost/redisstore/boards"
)

type storeCall func(context.Context, *boards.Store) error

func createB(ctx context.Context, store *boards.Store) error {
	_, err := store.CreateLeaderboard(ctx, boardSettings("b", leaderboard.AllTime))
	return err
}

func listAll(ctx context.Context, store *boards.Store) error {
	_, err := store.Leaderboards(ctx, "", "", 10)
	return err
}

// One call runs whole between any two commands of the other, whose server dies after any later command.
func TestNoCreationOrPruningLeavesALeaderboardUnlisted(t *testing.T) {
	const mostCommands = 7
	server := testkit.StartRedis(t)
	for name, calls := range map[string]struct{ outer, inner storeCall }{
		"a listing during a creation": {createB, listAll},
		"a creation during a listing": {listAll, createB},
	} {
		created := 0
		for meets := 1; meets <= mostCommands; meets++ {
			for lasts := range mostCommands {
				place := server.Store()
				store, wire := openWired(t, server, place)
				other, _ := openWired(t, server, place)
				require.NoError(t, server.Client.Do(t.Context(), "zadd", place.Prefix+":boards", 0, "b").Err(), "the id of one that has expired")

				var die func() error
				die = func() error {
					wire.left, wire.trip = 1, die
					return errors.New("the server has died")
				}
				wire.left, wire.trip = meets, func() error {
					wire.left, wire.trip = 1+lasts, die
					return calls.inner(t.Context(), other)
				}
				_ = calls.outer(t.Context(), store)

				board, err := other.Leaderboard(t.Context(), "b")
				require.NoError(t, err)
				if board != nil {
					created++
					listed, err := other.Leaderboards(t.Context(), "", "", 10)
					require.NoError(t, err)
					require.Len(t, listed, 1, "%s at command %d, and %d more", name, meets, lasts)
				}
			}
		}
		require.Positive(t, created)
	}
}

func TestASlowDeletionSparesTheLeaderboardThatAnImportRestores(t *testing.T) {
	server := testkit.StartRedis(t)
	for meets := 2; ; meets++ {
		store, place, wire := openSlicedBoard(t, server)
		other, _ := openWired(t, server, place)
		board, err := other.Leaderboard(t.Context(), "b")
		require.NoError(t, err)
		wire.left, wire.trip = meets, func() error {
			_, deleteErr := other.DeleteLeaderboard(t.Context(), "b")
			_, putErr := other.PutLeaderboard(t.Context(), &archive.Leaderboard{Settings: *board.Settings, Generation: board.Generation})
			_, submitErr := other.Submit(t.Context(), &leaderboard.Submission{LeaderboardID: "b", UserID: "restored", At: new(time.Now())})
			return errors.Join(deleteErr, putErr, submitErr)
		}
		_, err = store.DeleteLeaderboard(t.Context(), "b")
		require.NoError(t, err)
		if wire.left > 0 {
			require.Greater(t, meets, 4)
			return
		}
		listed, err := other.Leaderboards(t.Context(), "", "", 10)
		require.NoError(t, err)
		require.Len(t, listed, 1, "at command %d", meets)
		require.Equal(t, board.Generation, listed[0].Generation)
		require.NotEmpty(t, place.Dump(t).Mentioning("restored"))
	}
}
