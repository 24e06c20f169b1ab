package behaviour_test

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestMissingProfilesAreReadThroughInOneCall(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		source := startProfileSource(t)
		source.answerWith(func(w http.ResponseWriter, r *http.Request, _ []string) {
			assert.Equal(t, http.MethodPost, r.Method)
			assert.Equal(t, "application/json", r.Header.Get("Content-Type"))
			assert.Equal(t, "Bearer s3cret", r.Header.Get("Authorization"))
			_, _ = io.WriteString(w, `{"profiles": [
				{"id": "cy", "name": "Cy", "email": "private@example.com"},
				{"id": "unasked", "name": "Unasked"},
				{"id": "ann", "name": "Ann", "avatarUrl": "/a.png", "attributes": [{"key": "team", "value": "red"}]}
			]}`)
		})
		server := source.serve(t, store, "--profile-token", "s3cret")
		rankProfiles(server.Client, "ann", "bob", "ghost", "cy")
		setProfileName(server.Client, "bob", "Bob")
		server.Must(`{ leaderboard(id: "arena") { standings { top { user { id } } } } }`, nil)
		require.Empty(t, source.calls())

		// Answers and misses are in the store, so a new process does not ask again.
		for range 2 {
			require.Equal(t, []string{"Ann", "Bob", "-", "Cy"}, rankedNames(t, server.With("").Must(profileBoardQuery, nil)))
			require.JSONEq(t, `{"name": "Ann", "avatarUrl": "/a.png", "attributes": [{"key": "team", "value": "red"}]}`,
				server.Must(profileQuery, testkit.Vars{"id": "ann"}).At("user"))
			require.Equal(t, [][]string{{"ann", "ghost", "cy"}}, source.calls())
			server.Stop()
			dump := store.Dump(t)
			require.Empty(t, append(dump.Mentioning("unasked"), dump.Mentioning("private")...))
			require.Positive(t, dump["{u:ghost}:sourced"].TTL)
			server = source.serve(t, store)
		}
	})
}

func TestConcurrentRequestsAskTheSourceAboutEachUserOnce(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		source := startProfileSource(t)
		server := source.serve(t, store)
		// Half of the readers ask during the first call, and the others as it ends.
		reader, halfSent := server.Counting(12)
		source.answerWith(func(w http.ResponseWriter, r *http.Request, ids []string) {
			<-halfSent
			answerProfiles("App ")(w, r, ids)
		})
		users := []string{"a", "b", "c", "d", "e", "f"}
		rankProfiles(server.Client, users...)
		var readers sync.WaitGroup
		for i := range 24 {
			readers.Go(func() {
				for range 5 {
					reply, err := reader.Try(strings.Replace(profileBoardQuery, "top", fmt.Sprintf("top(first: %d)", 1+i%6), 1), nil)
					assert.NoError(t, err)
					assert.Equal(t, `"App `+users[i%6]+`"`, reply.At(fmt.Sprint(profileBoardRows, ".", i%6, ".user.name")))
				}
			})
		}
		readers.Wait()
		require.ElementsMatch(t, users, slices.Concat(source.calls()...))
	})
}

func TestAnAnswerThatAnotherServerJustStoredIsNotAskedForAgain(t *testing.T) {
	t.Parallel()
	store, source := testkit.SharedRedis(t), startProfileSource(t)
	here, there := source.serve(t, store), source.serve(t, store)
	rankProfiles(here.Client, "ann")
	require.Equal(t, "null", there.Must(profileQuery, testkit.Vars{"id": "ann"}).At("user.name"))
	for _, server := range []*testkit.Server{here, there} {
		require.Equal(t, []string{"App ann"}, rankedNames(t, server.Must(profileBoardQuery, nil)))
	}
	require.Len(t, source.calls(), 1)
}

func TestSourcedProfilesAndMissesAreRefreshedAfterTheirTTL(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		source := startProfileSource(t)
		server := source.serve(t, store, "--profile-ttl", "50ms")
		rankProfiles(server.Client, "ann", "ghost")
		require.Equal(t, []string{"App ann", "-"}, rankedNames(t, server.Must(profileBoardQuery, nil)))
		source.reply(http.StatusOK, `{"profiles": [{"id": "ghost", "name": "Joined"}]}`)
		awaitReply(server.Client, profileBoardQuery, profileBoardRows+".1.user.name", `"Joined"`)
		awaitReply(server.Client, profileBoardQuery, profileBoardRows+".0.user.name", "null")
	})
}

func TestAProfileSetByMutationWinsUntilItIsCleared(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := startProfileSource(t).serve(t, store)
		rankProfiles(server.Client, "ann")
		require.Equal(t, []string{"App ann"}, rankedNames(t, server.Must(profileBoardQuery, nil)))
		for _, step := range []struct {
			name any
			want string
		}{
			{"Mine", `{"name": "Mine", "avatarUrl": null, "attributes": null}`},
			{nil, `{"name": "App ann", "avatarUrl": "/app.png", "attributes": null}`},
		} {
			require.JSONEq(t, step.want, setProfileName(server.Client, "ann", step.name).At("updateProfile.user"))
			require.JSONEq(t, step.want, server.Must(profileQuery, testkit.Vars{"id": "ann"}).At("user"))
		}
	})
}

func TestOnlyRankedUsersAndTheViewerAreReadThrough(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		source := startProfileSource(t)
		server := source.serve(t, store)
		rankProfiles(server.Client)
		const lookups = `{
			user(id: "stranger") { name }
			leaderboard(id: "arena") { standings {
				top(viewerId: "stranger") { user { name } } entry(userId: "stranger") { user { name } }
				around(userId: "stranger") { user { name } } among(userIds: ["stranger"]) { user { name } }
			} }
		}`
		for _, client := range []testkit.Client{server.As(t, "ann"), server.Client} {
			require.Equal(t, "null", client.Must(lookups, nil).At("user.name"))
		}
		setProfileName(server.Client, "stranger", nil)
		annsHistory(server).view("item")
		annsHistory(server).field(`views { nodes { item { title } } }`)
		require.Empty(t, source.calls())

		require.Equal(t, `"App ann"`, server.As(t, "ann").Must(`{ viewer { name } }`, nil).At("viewer.name"))
		require.Equal(t, [][]string{{"ann"}}, source.calls())

		const asking = `{ user(id: "stranger", askApplication: true) { name } }`
		server.As(t, "ann").Fails("FORBIDDEN", "askApplication", asking, nil)
		require.Equal(t, `"App stranger"`, server.Must(asking, nil).At("user.name"))
	})
}
