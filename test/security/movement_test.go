package security_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestRankYesterdayCostsASearchForEachRow(t *testing.T) {
	t.Parallel()
	server := serveLimited(t)
	cost := func(name, fields string) int {
		calls, _ := costIn(t, overdraw(server.As(t, name)).Post(onBoard(fields), nil))
		return calls
	}
	plain := cost("plain", `top(first: 1000) { rank }`)
	require.InDelta(t, plain+15, cost("arrows", `top(first: 1000) { rankYesterday }`), 1)
	require.InDelta(t, plain+15, cost("beside", `top(first: 1000) { rank } entry { rankYesterday }`), 1, "one reading finds them for all its rows")

	server.Must(onBoard(`among(userIds: [`+repeat(1000, `"u#" `)+`]) { rankYesterday }`), nil)
	refusal := server.Post(onBoard(repeat(2, `p#: entries(first: 1000, offset: #) { nodes { rankYesterday } } `)), testkit.Vars{})
	require.Contains(t, refusal.Errors[0].Message, "2000 searches")
}
