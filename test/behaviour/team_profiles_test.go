package behaviour_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const updateTeamsMutation = `mutation($in: [UpdateTeamInput!]!) { it: updateTeams(inputs: $in) { team { id name avatarUrl } } }`

func setTeamName(client testkit.Client, team string, name any) {
	client.Must(updateTeamsMutation, testkit.Vars{"in": testkit.Vars{"id": team, "name": name}})
}

func TestTeamsAreUpdatedInOrderAndFailAlone(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		reply := server.Post(updateTeamsMutation, testkit.Vars{"in": []testkit.Vars{
			{"id": "42", "name": "Red"}, {"id": "42", "avatarUrl": "red.png"}, {"id": ""}, {"id": "42", "avatarUrl": "/red.png"}, {"id": "42", "name": nil},
		}})
		require.JSONEq(t, `[
			{"team": {"id": "42", "name": "Red", "avatarUrl": null}}, null, null,
			{"team": {"id": "42", "name": "Red", "avatarUrl": "/red.png"}}, {"team": {"id": "42", "name": null, "avatarUrl": "/red.png"}}
		]`, reply.At("it"))
		require.Len(t, reply.Errors, 2)
		require.Contains(t, reply.Errors[0].Message, "avatarUrl: must be")
		require.Contains(t, reply.Errors[1].Message, "id: must not be empty")
		require.Equal(t, "null", server.Must(profileQuery, testkit.Vars{"id": "42"}).At("user.avatarUrl"), "user 42 is somebody else")

		server.Must(updateTeamsMutation, testkit.Vars{"in": testkit.Vars{"id": "42", "avatarUrl": nil}})
		server.Stop()
		require.Empty(t, store.Dump(t).Mentioning("{t:"), "a profile with no field left is removed")
	})
}

const liveTeams = `subscription { standings(leaderboardId: "live") { totalCount teams(first: 1) { team { name } } } }`

// playInTeam42 gives the user 42 a score in the team 42.
func playInTeam42(client testkit.Client) testBoard {
	b := newBoard(client, "live", testkit.Vars{"teamPrefix": "4"})
	b.score("42", 1, testkit.Vars{"segments": []string{"42"}})
	return b
}

func TestAChangedTeamReachesOpenStandings(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		playInTeam42(servers[0])
		events := servers[1].Subscribe(t, testkit.WebSocket, liveTeams, nil)
		events.Until("standings.totalCount", "1")
		for _, name := range []string{"Red", "Green", "Blue"} {
			setTeamName(servers[0], "42", name)
			events.Until("standings.teams.0.team.name", `"`+name+`"`)
		}
	})
}

func TestATeamsSubscriberHearsNothingOfAUserWithItsID(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		b := playInTeam42(server.Client)
		witness, bystander := server.Subscribe(t, testkit.SSE, liveProfiles, nil), server.Subscribe(t, testkit.SSE, liveTeams, nil)
		witness.Until("standings.totalCount", "1")
		bystander.Until("standings.totalCount", "1")
		for _, name := range []string{"Ann", "Anna", "Annie"} {
			setProfileName(server.Client, "42", name)
			witness.Until("standings.top.0.user.name", `"`+name+`"`)
		}
		b.score("newcomer", 0)
		needless := 0
		for bystander.Next().At("standings.totalCount") != "2" {
			needless++
		}
		require.LessOrEqual(t, needless, 1, "only the first event may come twice, when pub/sub connects after it")
	})
}

func TestATeamsProfileIsNeverAskedOfTheApplication(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		source := startProfileSource(t)
		b := playInTeam42(source.serve(t, store).Client)
		const names = "top { user { name } } teams { team { name } }"
		require.JSONEq(t, `{"top": [{"user": {"name": "App 42"}}], "teams": [{"team": {"name": null}}]}`, string(b.read(names).Data))
		setTeamName(b.Client, "42", "Red")
		require.JSONEq(t, `{"top": [{"user": {"name": "App 42"}}], "teams": [{"team": {"name": "Red"}}]}`, string(b.read(names).Data))
		require.Equal(t, [][]string{{"42"}}, source.calls())
	})
}
