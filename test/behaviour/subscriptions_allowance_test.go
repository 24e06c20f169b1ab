package behaviour_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestAnAddressHoldsFewSubscriptionsThatSearchALot(t *testing.T) {
	t.Parallel()
	server := serveLiveBoard(t, testkit.Embedded(t))
	var entries strings.Builder
	for i := range 98 {
		fmt.Fprintf(&entries, `e%d: entry(userId: "u%[1]d") { rank } `, i)
	}
	query := `subscription { standings(leaderboardId: "live") { ` + entries.String() + `} }`

	// Each has a connection of its own, since the allowance is the address's.
	held, refusal := 0, ""
	for held <= 12 {
		refusal = liveCode(server.With("").Subscribe(t, testkit.Transports[held%2], query, nil).Next())
		if refusal != "" {
			break
		}
		held++
	}
	require.Equal(t, "RATE_LIMITED", refusal, "after %d subscriptions", held)
	require.GreaterOrEqual(t, held, 5)
	require.Empty(t, server.As(t, "ann").Subscribe(t, testkit.SSE, query, nil).Next().Errors, "a user has an allowance of their own")
}

func TestOneSubscriptionToAFullFriendListFits(t *testing.T) {
	t.Parallel()
	server := serveLiveBoard(t, testkit.Embedded(t))
	addLiveScore(server, "999", 5)
	friends := make([]string, 1000)
	for i := range friends {
		friends[i] = strconv.Itoa(i)
	}
	subscription := server.With("").Subscribe(t, testkit.WebSocket,
		`subscription($ids: [ID!]!) { standings(leaderboardId: "live") { among(userIds: $ids) { score } } }`, testkit.Vars{"ids": friends})
	requireNextData(t, subscription, `{"standings": {"among": [{"score": 5}]}}`)
}
