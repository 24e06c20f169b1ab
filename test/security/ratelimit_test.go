package security_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const rateLimited = "RATE_LIMITED"

// serveLimited gives each caller a burst of ten calls, which takes ten seconds to come back.
func serveLimited(t *testing.T, flags ...string) *testkit.Server {
	return serve(t, append(flags, "--rate-limit", "1")...)
}

var wholeBurst = `{` + repeat(10, "n#: now ") + `}`

func TestEachCallerHasABudgetButTheKeyHasNone(t *testing.T) {
	t.Parallel()
	server := serveLimited(t)
	for _, c := range []testkit.Client{server.As(t, "ann"), server.As(t, "bob"), server.With(""), server.As(t, "127.0.0.1")} {
		c.Must(wholeBurst, nil)
		refused := c.Post(wholeBurst, nil)
		requireRefusal(t, refused, 429, rateLimited)
		seconds, err := strconv.Atoi(refused.Header.Get("Retry-After"))
		require.NoError(t, err)
		require.True(t, 1 <= seconds && seconds <= 10, seconds)
	}
	for range 3 {
		server.Must(wholeBurst, nil)
	}
}

func TestBatchInputsCountAndARefusedBatchWritesNothing(t *testing.T) {
	t.Parallel()
	server := serveLimited(t)
	record := func(user, prefix string, n int) testkit.Response {
		return server.As(t, user).Post(`mutation { recordViews(inputs: [`+repeat(n, `{itemId: "`+prefix+`#"}`)+`]) { __typename } }`, nil)
	}
	require.Empty(t, record("ann", "a", 10).Errors)
	requireRefusal(t, record("ann", "b", 10), 429, rateLimited)
	require.Equal(t, "10", server.Must(`{ history(userId: "ann") { totalCount } }`, nil).At("history.totalCount"))

	// More than a burst passes once, and must then be paid off.
	require.Empty(t, record("bob", "a", 1000).Errors)
	overdrawn := record("bob", "b", 1)
	requireRefusal(t, overdrawn, 429, rateLimited)
	require.InDelta(t, 991, overdrawn.Errors[0].Extensions.RetryAfterSeconds, 120)
}

func TestScoresPayForTheirWindows(t *testing.T) {
	t.Parallel()
	server := serveLimited(t)
	server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, clientWrites: true, periods: [ROLLING], rollingDays: 31, ties: DENSE, teamPrefix: "t:"})`)
	ann := server.As(t, "ann")
	ann.Must(`mutation { submitScores(inputs: [`+repeat(100, `{leaderboardId: "b", score: #}`)+`]) { __typename } }`, nil)
	overdrawn := ann.Post(`{ now }`, nil)
	requireRefusal(t, overdrawn, 429, rateLimited)
	require.Greater(t, overdrawn.Errors[0].Extensions.RetryAfterSeconds, 300, "a hundred plain scores take 100 calls")
}

func TestTheBudgetIsSharedByAllTransports(t *testing.T) {
	t.Parallel()
	ann := serveLimited(t).As(t, "ann")
	require.Empty(t, ann.Subscribe(t, testkit.WebSocket, wholeBurst, nil).Next().Errors)
	requireRefusal(t, ann.Post(wholeBurst, nil), 429, rateLimited)
	requireRefusal(t, ann.Subscribe(t, testkit.SSE, wholeBurst, nil).Next(), 429, rateLimited)
	require.Equal(t, rateLimited, codeOf(ann.Subscribe(t, testkit.WebSocket, wholeBurst, nil).Next()))
}

func TestRequestsThatFailAreNotFree(t *testing.T) {
	t.Parallel()
	server := serveLimited(t)
	for user, body := range map[string]string{"ann": `{"query": "{ unknown }"}`, "bob": `no JSON`} {
		var last reply
		for i := 0; i < 1000 && last.Status != http.StatusTooManyRequests; i++ {
			last = send(t, server.As(t, user), http.MethodPost, "/graphql", nil, strings.NewReader(body))
		}
		requireRefusal(t, last.Response, 429, rateLimited)
	}
}
