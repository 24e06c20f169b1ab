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
