package data_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestTeamsProfilesSurviveARoundTripApartFromUsers(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		askOdd(t, store, `mutation($odd: ID!) {
			updateProfile(input: {userId: $odd, name: "User"}) { __typename }
			updateTeams(inputs: [{id: $odd, name: "Team", avatarUrl: "/t.png", attributes: {key: "k", value: "v"}}]) { __typename }
		}`)
		require.NotContains(t, must(t, store, "", "export", "-", "--user", odd), "Team")
		restored := another(t, store)
		must(t, restored, must(t, store, "", "export", "-"), "import", "-")
		require.JSONEq(t, `{
			"eraseUser": {"__typename": "EraseUserPayload"},
			"updateTeams": [{"team": {"name": "Team", "avatarUrl": "/t.png", "attributes": [{"key": "k", "value": "v"}]}}]
		}`, string(askOdd(t, restored, `mutation($odd: ID!) {
			eraseUser(userId: $odd) { __typename }
			updateTeams(inputs: {id: $odd}) { team { name avatarUrl attributes { key value } } }
		}`).Data))

		refused(t, store, "teamId: must not be empty", exportOf(`{"teamProfile":{"name":"Red"}}`), "import", "-")
		refused(t, store, "avatarUrl: must be", exportOf(`{"teamProfile":{"teamId":"red","avatarUrl":"red.png"}}`), "import", "-")
	})
}
