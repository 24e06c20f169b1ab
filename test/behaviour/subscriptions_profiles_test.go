package behaviour_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const liveProfiles = `subscription { standings(leaderboardId: "live") { totalCount top(first: 2) { user { name avatarUrl } } } }`

func TestAChangedProfileReachesOpenStandings(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		board := newBoard(servers[0], "live")
		board.play("first=9 second=8 third=7 viewer=1")
		subscriptions := []*testkit.Subscription{
			servers[0].As(t, "viewer").Subscribe(t, testkit.SSE, liveProfiles, nil),
			servers[1].As(t, "viewer").Subscribe(t, testkit.WebSocket, liveProfiles, nil),
		}
		allShow := func(path, want string) {
			t.Helper()
			for _, subscription := range subscriptions {
				subscription.Until("standings."+path, want)
			}
		}
		allShow("totalCount", "4")

		setProfileName(servers[0], "second", "Second")
		allShow("top.1.user.name", `"Second"`)
		servers[0].Must(`mutation { updateProfiles(inputs: [{userId: "viewer", avatarUrl: "/me.png"}]) { __typename } }`, nil)
		allShow("top.2.user.avatarUrl", `"/me.png"`)

		// The users to watch change with the rows.
		board.score("newcomer", 20)
		allShow("totalCount", "5")
		setProfileName(servers[0], "newcomer", "New")
		allShow("top.0.user.name", `"New"`)
		setProfileName(servers[0], "newcomer", nil)
		allShow("top.0.user.name", "null")
	})
}

func TestAProfileThatIsNotShownSendsNoEvent(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		const renamings = 3
		servers := boardServers(t, store)
		board := newBoard(servers[0], "live")
		board.play("first=9 second=8 witness=2 bystander=1")
		witness := servers[1].As(t, "witness").Subscribe(t, testkit.SSE, liveProfiles, nil)
		bystander := servers[1].As(t, "bystander").Subscribe(t, testkit.SSE, liveProfiles, nil)
		witness.Until("standings.totalCount", "4")
		bystander.Until("standings.totalCount", "4")

		for i := range renamings {
			name := fmt.Sprint("Name ", i)
			setProfileName(servers[0], "witness", name)
			witness.Until("standings.top.2.user.name", `"`+name+`"`)
		}
		board.score("newcomer", 0)
		needless := 0
		for bystander.Next().At("standings.totalCount") != "5" {
			needless++
		}
		require.LessOrEqual(t, needless, 1, "only the first event may come twice, when pub/sub connects after it")
	})
}

func TestAnEventDoesNotWaitForTheEndpointAndAnotherBringsItsNewAnswer(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		source := startProfileSource(t)
		server := source.serve(t, store, "--profile-ttl", "1ns")
		rankProfiles(server.Client, "ann")
		server.Must(profileBoardQuery, nil)
		source.answerWith(answerProfiles("New "))

		events := server.Subscribe(t, testkit.WebSocket, `subscription { standings(leaderboardId: "arena") { top { user { name } } } }`, nil)
		require.Equal(t, `"App ann"`, events.Next().At("standings.top.0.user.name"))
		events.Until("standings.top.0.user.name", `"New ann"`)
	})
}
