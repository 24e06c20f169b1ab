package faults_test

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const eraseLeaver = `mutation { eraseUser(userId: "leaver") { userId } }`

// storeLeaver gives a user a profile, two histories and entries on many leaderboards.
func storeLeaver(server testkit.Client) {
	server.Must(`mutation {
		updateProfile(input: {userId: "leaver", name: "Leaver"}) { __typename }
		configureHistoryList(input: {id: "films"}) { __typename }
		recordViews(inputs: [{userId: "leaver", itemId: "a"}, {userId: "leaver", listId: "films", itemId: "a"}]) { __typename }
	}`, nil)
	for i := range 120 {
		server.Must(`mutation($id: ID!) {
			createLeaderboard(input: {id: $id, operator: ADD}) { __typename }
			submitScore(input: {leaderboardId: $id, userId: "leaver", score: 1}) { changed }
		}`, testkit.Vars{"id": fmt.Sprint("b", i)})
	}
}

// beforeFirstBoardRequest calls do while the next request about any leaderboard waits in the proxy.
func beforeFirstBoardRequest(p *proxy, do func()) {
	var once sync.Once
	p.loseReplies(func(request []byte) bool {
		if bytes.Contains(request, []byte("{b:")) {
			once.Do(do)
		}
		return false
	})
}

func TestErasureBeginsWithTheProfileAndHistories(t *testing.T) {
	t.Parallel()
	p, _, store := throughProxy(t, "single")
	server := store.Serve(t)
	storeLeaver(server.Client)
	personalKeys := func() []string {
		names, err := store.Client.Keys(t.Context(), store.Prefix+":{u:leaver}*").Result()
		assert.NoError(t, err)
		return names
	}
	require.Len(t, personalKeys(), 3)

	left := make(chan []string, 1)
	beforeFirstBoardRequest(p, func() { left <- personalKeys() })
	server.Must(eraseLeaver, nil)
	require.Len(t, left, 1, "no leaderboard was visited")
	require.Empty(t, <-left)
	require.Empty(t, store.Dump(t).Mentioning("leaver"))
}

func TestErasureFinishesAfterItsClientLeaves(t *testing.T) {
	t.Parallel()
	p, _, store := throughProxy(t, "single")
	server := store.Serve(t)
	storeLeaver(server.Client)

	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	left := make(chan struct{})
	beforeFirstBoardRequest(p, func() {
		leave()
		<-left
		// The server learns of the closed connection before it gets this later request.
		assert.Equal(t, http.StatusOK, status(server.URL+"/healthz"))
	})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+"/graphql", strings.NewReader(fmt.Sprintf(`{"query": %q}`, eraseLeaver)))
	require.NoError(t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + testkit.APIKey}}
	_, err = http.DefaultClient.Do(request) //nolint:bodyclose // there is no reply
	close(left)
	require.ErrorIs(t, err, context.Canceled)

	// A standings goes with its only entry.
	await(t, "the erasure to finish", func() bool {
		names, err := store.Client.Keys(t.Context(), store.Prefix+":*:entries").Result()
		return err == nil && len(names) == 0
	})
	await(t, "the last traces to go", func() bool { return len(store.Dump(t).Mentioning("leaver")) == 0 })
}
