package trips_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const batchSize, batchTrips = 100, 3

func (l *lab) batches(t *testing.T) {
	t.Run("scores on one leaderboard", func(t *testing.T) { l.scoreBatch(t, 1) })
	t.Run("scores on 25 leaderboards", func(t *testing.T) { l.scoreBatch(t, 25) })
	t.Run("views of one user", func(t *testing.T) { l.viewBatch(t, 1) })
	t.Run("views of 100 users", func(t *testing.T) { l.viewBatch(t, batchSize) })
	t.Run("profiles", l.profileBatch)
}

func (l *lab) scoreBatch(t *testing.T, boardCount int) {
	store, boards := l.store(), numbered("b", boardCount)
	server, namer := store.Serve(t), store.Serve(t)
	createBoards(server.Client, boards...)
	l.requireTrips(t, batchTrips, func(try int) func() {
		// Each score is the lowest so far, and its user's profile is not cached.
		users := numbered(fmt.Sprint("u", try, "-"), batchSize)
		setNames(namer.Client, users...)
		want := make([]struct{ Entry row }, batchSize)
		inputs := inputsFor(users, func(i int, id string) testkit.Vars {
			earlier := try*batchSize + i
			want[i].Entry = row{Rank: earlier/boardCount + 1, Score: -earlier, User: named(id)}
			return testkit.Vars{"leaderboardId": boards[i%boardCount], "userId": id, "score": -earlier}
		})
		return func() {
			reply := server.Must(`mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { entry `+rowFields+` } }`, inputs)
			require.Equal(t, want, testkit.Get[[]struct{ Entry row }](t, reply, "submitScores"))
		}
	})
}

func (l *lab) viewBatch(t *testing.T, userCount int) {
	type view struct{ ItemID string }
	server, users := l.store().Serve(t), numbered("u", userCount)
	var firstUsersViews []view
	l.requireTrips(t, batchTrips, func(try int) func() {
		want := make([]struct{ View view }, batchSize)
		inputs := inputsFor(numbered(fmt.Sprint("item", try, "-"), batchSize), func(i int, item string) testkit.Vars {
			want[i].View = view{item}
			if i%userCount == 0 {
				firstUsersViews = append(firstUsersViews, view{item})
			}
			return testkit.Vars{"userId": users[i%userCount], "itemId": item}
		})
		return func() {
			reply := server.Must(`mutation($in: [RecordViewInput!]!) { recordViews(inputs: $in) { view { itemId } } }`, inputs)
			require.Equal(t, want, testkit.Get[[]struct{ View view }](t, reply, "recordViews"))
		}
	})
	slices.Reverse(firstUsersViews)
	stored := server.Must(`{ history(userId: "u0") { views(first: 1000) { nodes { itemId } } } }`, nil)
	require.Equal(t, firstUsersViews, testkit.Get[[]view](t, stored, "history.views.nodes"))
}

func (l *lab) profileBatch(t *testing.T) {
	server := l.store().Serve(t)
	want := make([]struct{ User user }, batchSize)
	l.requireTrips(t, batchTrips, func(try int) func() {
		inputs := inputsFor(numbered("u", batchSize), func(i int, id string) testkit.Vars {
			want[i].User = user{ID: id, Name: fmt.Sprint("Name ", try, " of ", id)}
			return testkit.Vars{"userId": id, "name": want[i].User.Name}
		})
		return func() {
			reply := server.Must(`mutation($in: [UpdateProfileInput!]!) { updateProfiles(inputs: $in) { user { id name } } }`, inputs)
			require.Equal(t, want, testkit.Get[[]struct{ User user }](t, reply, "updateProfiles"))
		}
	})
	require.Equal(t, want[42].User, testkit.Get[user](t, server.Must(`{ user(id: "u42") { id name } }`, nil), "user"))
}
