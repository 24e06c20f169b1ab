package behaviour_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const eraseUserMutation = `mutation($id: ID!) { eraseUser(userId: $id) { userId } }`

func TestAnErasedUserLeavesTheRanking(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		const standings = `{ leaderboard(id: "arena") { standings { totalCount top { rank score user { id } } } } user(id: "a") { name } }`
		server := store.Serve(t)
		server.Must(`mutation {
			createLeaderboard(input: {id: "arena", operator: SET, ties: DENSE}) { __typename }
			submitScores(inputs: [{leaderboardId: "arena", userId: "a", score: 9}, {leaderboardId: "arena", userId: "b", score: 7}]) { changed }
			updateProfile(input: {userId: "a", name: "A"}) { __typename }
		}`, nil)
		require.Equal(t, `"A"`, server.Must(standings, nil).At("user.name"))
		for _, id := range []string{"a", "a", "never seen"} {
			require.Equal(t, `"`+id+`"`, server.Must(eraseUserMutation, testkit.Vars{"id": id}).At("eraseUser.userId"))
			require.JSONEq(t, `{
				"leaderboard": {"standings": {"totalCount": 1, "top": [{"rank": 1, "score": 7, "user": {"id": "b"}}]}},
				"user": {"name": null}
			}`, string(server.Must(standings, nil).Data))
		}
	})
}

// leaveTraces makes every kind of data that can be stored about a user, with their id in all its text.
func leaveTraces(t *testing.T, server *testkit.Server, id string) {
	server.As(t, id).Must(`{ viewer { name } }`, nil)
	h := annsHistory(server).of(id)
	server.Must(`mutation($id: ID!, $text: String, $past: DateTime) {
		a: createLeaderboard(input: {id: "periods", operator: ADD, ties: DENSE, periods: [ALL_TIME, DAILY, WEEKLY, MONTHLY]}) { __typename }
		b: createLeaderboard(input: {id: "ban only", operator: ADD}) { __typename }
		c: createLeaderboard(input: {id: "ended", operator: BEST, endsAt: "2025-04-01T00:00:00Z"}) { __typename }
		submitScores(inputs: [
			{leaderboardId: "periods", userId: $id, score: 5, metadata: $text, idempotencyKey: $text},
			{leaderboardId: "periods", userId: $id, score: 6, metadata: $text, at: $past},
			{leaderboardId: "ended", userId: $id, score: 7, metadata: $text, at: $past},
		]) { changed }
		d: setBanned(input: {leaderboardId: "periods", userId: $id, banned: true}) { banned }
		e: setBanned(input: {leaderboardId: "ban only", userId: $id, banned: true}) { banned }
		updateProfile(input: {userId: $id, name: $text}) { __typename }
	}`, testkit.Vars{"id": id, "text": "about " + id, "past": viewTime(0)})
	for _, list := range []userHistory{h, h.in("films").configure(5, nil)} {
		list.clear(nil, nil)
		list.record(viewRow{ItemID: "item"}.noting("about " + id))
	}
	h.pause(true)
}

func TestEraseUserLeavesNoTrace(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		source := startProfileSource(t)
		server := source.serve(t, store)
		leaveTraces(t, server, "leaver")
		leaveTraces(t, server, "stayer")
		server.Stop()
		before := store.Dump(t)
		require.Contains(t, before.Mentioning("leaver"), "{u:leaver}:sourced")
		require.Len(t, before.Mentioning("leaver"), len(before.Mentioning("stayer")))

		server = source.serve(t, store)
		server.Must(eraseUserMutation, testkit.Vars{"id": "leaver"})
		require.Equal(t, "null", server.Must(profileQuery, testkit.Vars{"id": "leaver"}).At("user.name"))
		server.Stop()
		after := store.Dump(t)
		require.Empty(t, after.Mentioning("leaver"))
		require.Equal(t, before.Mentioning("stayer"), after.Mentioning("stayer"))
	})
}

func TestAnAnswerInFlightDoesNotOutliveAnErasure(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		source := startProfileSource(t)
		reader := source.serve(t, store)
		eraser := reader
		if store.Client != nil {
			eraser = source.serve(t, store)
		}
		rankProfiles(reader.Client, "leaver", "stayer")
		source.answerWith(func(w http.ResponseWriter, r *http.Request, ids []string) {
			source.answerWith(answerProfiles("App "))
			erased, err := eraser.Try(eraseUserMutation, testkit.Vars{"id": "leaver"})
			assert.NoError(t, err)
			assert.Empty(t, erased.Errors)
			answerProfiles("App ")(w, r, ids)
		})
		require.Equal(t, []string{"App leaver", "App stayer"}, rankedNames(t, reader.Must(profileBoardQuery, nil)))
		require.Equal(t, "null", reader.Must(profileQuery, testkit.Vars{"id": "leaver"}).At("user.name"))
		reader.Stop()
		dump := store.Dump(t)
		require.Empty(t, dump.Mentioning("leaver"))
		require.Contains(t, dump, "{u:stayer}:sourced")
	})
}
