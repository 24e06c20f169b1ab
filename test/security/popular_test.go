package security_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestCountsAreOpenToAnyoneOnlyOnAListForGuests(t *testing.T) {
	t.Parallel()
	withGuests, without := serveScoped(t, "--guest-secret", testkit.GuestSecret), serveScoped(t)
	for _, server := range []*testkit.Server{withGuests, without} {
		server.Mutate(`configureHistoryList(input: {id: "default", popularDays: 7})`, `configureHistoryList(input: {id: "films", popularDays: 7})`)
	}
	guest := withGuests.NewGuest().Client
	for _, c := range []struct {
		who        string
		client     testkit.Client
		list, code string
	}{
		{"anonymous", withGuests.With(""), "default", ""},
		{"a guest", guest, "default", ""},
		{"anonymous", withGuests.With(""), "films", unauthenticated},
		{"a guest", guest, "films", forbidden},
		{"a user", withGuests.As(t, "ann"), "films", ""},
		{"any key", withGuests.With(keyFor("metrics")), "films", ""},
		{"anonymous, where there are no guests", without.With(""), "default", unauthenticated},
	} {
		for field, answer := range map[string]string{`popular { itemId }`: "[]", `viewersOf(itemIds: "a")`: "[0]"} {
			reply := c.client.Post(`{ historyList(id: "`+c.list+`") { f: `+field+` } }`, nil)
			require.Equal(t, c.code, codeOf(reply), "%s reads %s of %s", c.who, field, c.list)
			if c.code != "" {
				answer = "null"
			}
			require.Equal(t, answer, reply.At("historyList.f"))
		}
	}
}

func TestCountsCostByWhatTheyRead(t *testing.T) {
	t.Parallel()
	server := serveLimited(t)
	cost := func(user, field string) int {
		calls, _ := costIn(t, overdraw(server.As(t, user)).Post(`{ historyList { `+field+` } }`, nil))
		return calls
	}
	require.Equal(t, 1, cost("a strip", `popular(first: 10) { itemId viewers item { title url imageUrl } }`))
	require.Equal(t, 1, cost("a page", `viewersOf(itemIds: "a")`))
	require.Greater(t, cost("many", `viewersOf(itemIds: [`+repeat(1000, `# `)+`])`), 10)
}
