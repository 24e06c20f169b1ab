package testkit

import (
	"time"

	"github.com/stretchr/testify/require"
)

// EndSoon makes a leaderboard end shortly, and returns when. The server refuses a time that has passed on the way.
func (c Client) EndSoon(id string) time.Time {
	for lead := 100 * time.Millisecond; ; lead *= 2 {
		at := time.Now().Add(lead).Truncate(time.Millisecond)
		reply := c.Post(`mutation($id: ID!, $at: DateTime) { updateLeaderboard(input: {id: $id, endsAt: $at}) { __typename } }`, Vars{"id": id, "at": at})
		if len(reply.Errors) == 0 {
			return at
		}
		require.Less(c.T, lead, Patience, reply.Errors)
	}
}
