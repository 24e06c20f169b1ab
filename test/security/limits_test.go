package security_test

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestCostlyShapesGetASmallRefusal(t *testing.T) {
	testkit.Heavy(t)
	t.Parallel()
	server := serve(t)
	server.Must(`mutation { createLeaderboard(input: {id: "b", operator: SET}) { __typename } }`, nil)
	user := server.As(t, "u1")
	for _, s := range refusedShapes() {
		t.Run(s.name, func(t *testing.T) {
			r := send(t, user, http.MethodPost, "/graphql", nil, strings.NewReader(encode(testkit.Vars{"query": s.query, "variables": s.variables})))
			require.Equal(t, s.code, codeOf(r.Response), r.Errors)
			require.Less(t, len(r.body), 16<<10)
			require.LessOrEqual(t, len(r.Errors), 20)
		})
	}
}

func TestTheLargestOrdinaryQueriesPass(t *testing.T) {
	t.Parallel()
	user := serveFullBoard(t, testkit.SharedRedis(t)).As(t, "u1")
	lastValues := map[string][2]string{
		"standard introspection":        {"__schema.queryType.name", `"Query"`},
		"top 1000 with every field":     {"leaderboard.standings.top.999.user.name", `"Player 0"`},
		"page of 1000 with every field": {"leaderboard.standings.entries.edges.999.node.user.attributes.0.value", `"red"`},
		"20 top-50 lists":               {"b19.standings.top.49.rank", "50"},
		"1000 friends":                  {"leaderboard.standings.among.999.rank", "1000"},
	}
	for _, s := range ordinaryShapes() {
		require.Equal(t, lastValues[s.name][1], user.Must(s.query, s.variables).At(lastValues[s.name][0]), s.name)
	}
}

func TestFullBatchesPass(t *testing.T) {
	t.Parallel()
	server := testkit.SharedRedis(t).Serve(t)
	server.Must(`mutation { createLeaderboard(input: {id: "b", operator: SET}) { __typename } }`, nil)
	scores := server.Must(`mutation { submitScores(inputs: [`+repeat(1000, `{
		leaderboardId: "b", userId: "u#", score: #, operator: ADD, at: "2020-01-01T00:00:00Z", metadata: "m", idempotencyKey: "k#"
	},`)+`]) { changed replayed previousRank previousScore leaderboard { id } entry `+fullRow+` } }`, nil)
	require.Equal(t, "999", scores.At("submitScores.999.entry.score"))

	views := server.As(t, "ann").Must(`mutation { recordViews(inputs: [`+repeat(1000, `{
		userId: "ann", listId: "default", itemId: "i#", viewedAt: "2020-01-01T00:00:00Z", metadata: "m"
	},`)+`]) { view { itemId } } }`, nil)
	require.Equal(t, `"i999"`, views.At("recordViews.999.view.itemId"))

	var attributes, inputs []testkit.Vars
	for _, key := range ids(32) {
		attributes = append(attributes, testkit.Vars{"key": key, "value": "v"})
	}
	for _, id := range ids(1000) {
		inputs = append(inputs, testkit.Vars{"userId": id, "name": id, "avatarUrl": "/a.png", "attributes": attributes})
	}
	profiles := server.Must(`mutation($in: [UpdateProfileInput!]!) { updateProfiles(inputs: $in) { user { name } } }`, testkit.Vars{"in": inputs})
	require.Equal(t, `"u999"`, profiles.At("updateProfiles.999.user.name"))
}

func TestBodiesEndAtFourMiB(t *testing.T) {
	t.Parallel()
	anonymous := serve(t).With("")
	padded := func(size int) *strings.Reader {
		const request = `{"query": "{ __typename }"}`
		return strings.NewReader(request + strings.Repeat(" ", size-len(request)))
	}
	// A reader that hides its length is sent in chunks.
	for _, wrap := range []func(io.Reader) io.Reader{func(r io.Reader) io.Reader { return r }, func(r io.Reader) io.Reader { return io.MultiReader(r) }} {
		for _, size := range []int{64<<10 - 1, 64 << 10, 4 << 20} {
			require.Equal(t, `"Query"`, send(t, anonymous, http.MethodPost, "/graphql", nil, wrap(padded(size))).At("__typename"))
		}
	}
	requireRefusal(t, send(t, anonymous, http.MethodPost, "/graphql", nil, io.MultiReader(padded(4<<20+1))).Response, 413, badInput)
	// A declared length is refused before any of the body is sent.
	require.Contains(t, readAll(t, startUpload(t, anonymous, 4<<20+1, 0)), "HTTP/1.1 413 ")
}

func TestUnfinishedUploadsHoldUpNobodyElse(t *testing.T) {
	t.Parallel()
	server := serve(t)
	large := func(c testkit.Client) testkit.Response {
		return c.Post(`{ __typename }`+strings.Repeat(" ", 100_000), nil)
	}
	// A probe holds some of the budget for a moment, so an upload may have to be started again.
	exhaust := func(c testkit.Client) {
		require.Eventually(t, func() bool {
			startUpload(t, c, 4<<20, 64<<10)
			response, err := c.Try(`{ __typename }`+strings.Repeat(" ", 100_000), nil)
			return err == nil && response.Status == http.StatusServiceUnavailable
		}, testkit.Patience, tick)
	}
	exhaust(server.As(t, "u0"))
	require.Empty(t, large(server.As(t, "u1")).Errors, "one caller must not take the whole budget")
	for _, id := range []string{"u1", "u2", "u3"} {
		exhaust(server.As(t, id))
	}
	requireRefusal(t, large(server.As(t, "u4")), 503, "UNAVAILABLE")
	server.As(t, "u0").Must(`{ __typename }`, nil)
	require.Empty(t, large(server.Client).Errors, "the API key has a share of its own")
}

func TestFieldErrorsAreCapped(t *testing.T) {
	t.Parallel()
	response := serve(t).As(t, "ann").Post(`mutation($in: [RecordViewInput!]!) {
		a: recordViews(inputs: $in) { __typename } b: recordViews(inputs: $in) { __typename }
	}`, testkit.Vars{"in": slices.Repeat([]testkit.Vars{{"userId": "bob", "itemId": "i"}}, 600)})
	require.Len(t, response.Errors, 1000)
	require.Len(t, testkit.Get[[]any](t, response, "b"), 600)
}

// The benchmark means something only while these run, and are not refused for their size.
func TestTheDearestShapesAreWithinTheLimits(t *testing.T) {
	testkit.Heavy(t)
	t.Parallel()
	user := serveFullBoard(t, testkit.SharedRedis(t)).As(t, "u1")
	for _, s := range dearestShapes() {
		require.Equal(t, s.code, codeOf(user.Post(s.query, s.variables)), s.name)
	}
}
