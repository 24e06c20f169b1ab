package security_test

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// The leaderboards of serveEachVisibility, and an id that none has.
const public, signedIn, restricted, missing = "world", "members", "acme:steps", "acme:gone"

// secretRow is in a row of each of them.
const secretRow = "the-row's-metadata"

func serveEachVisibility(t *testing.T, store *testkit.Store) *testkit.Server {
	server := store.Serve(t, append(scopedKeyFlags(), "--guest-secret", testkit.GuestSecret)...)
	for id, visibility := range map[string]string{public: "visibility: PUBLIC", signedIn: "", restricted: "visibility: RESTRICTED"} {
		server.Mutate(
			fmt.Sprintf(`createLeaderboard(input: {id: %q, operator: ADD, clientWrites: true, %s})`, id, visibility),
			fmt.Sprintf(`submitScore(input: {leaderboardId: %q, userId: "first", score: 1000000, metadata: %q})`, id, secretRow),
		)
	}
	return server
}

// reader is a kind of caller, and the leaderboards that it may read.
type reader struct {
	testkit.Client
	reads []string
	// refusal is its code for a field that it may not use.
	refusal string
	// scope is what it may do beyond reading, if it is not the API key. A user's is ownScores.
	scope string
}

const everyScope, ownScores = "all", "own scores"

func readersOf(t *testing.T, server *testkit.Server) map[string]reader {
	outside, user, inside := []string{public}, []string{public, signedIn}, []string{public, signedIn, restricted}
	readers := map[string]reader{
		"anonymous":                 {server.With(""), outside, unauthenticated, ""},
		"a guest":                   {server.NewGuest().Client, outside, forbidden, ""},
		"a user":                    {server.As(t, "ann"), user, forbidden, ownScores},
		"a user of other companies": {server.As(t, "ann", "acme", "acme:step", "acme:steps:*", "ACME:*", "*:steps", "a*s", signedIn), user, forbidden, ownScores},
		"a user with its id":        {server.As(t, "ann", "other", restricted), inside, forbidden, ownScores},
		"a user with its prefix":    {server.As(t, "ann", "acme:*"), inside, forbidden, ownScores},
		"a user with a star":        {server.As(t, "ann", "*"), inside, forbidden, ownScores},
		"the API key":               {server.Client, inside, "", everyScope},
	}
	for _, scope := range scopes {
		key := reader{server.With(keyFor(scope)), outside, forbidden, scope}
		if scope == "scores" || scope == "moderation" {
			key.reads = inside
		}
		readers["the scope "+scope] = key
	}
	return readers
}

const rowsOfStandings = `{ top { metadata } }`

// waysToALeaderboard has a call for each field that leads to a leaderboard. ID stands for its id, and ROWS selects its rows.
var waysToALeaderboard = map[string]struct{ scope, call string }{
	"Query.leaderboard":      {"", `{ leaderboard(id: ID) ROWS }`},
	"Query.leaderboardsById": {"", `{ leaderboardsById(ids: [ID]) ROWS }`},
	"Subscription.standings": {"", `subscription { standings(leaderboardId: ID) ` + rowsOfStandings + ` }`},
	"Query.leaderboards":     {"moderation", `{ leaderboards(prefix: ID, first: 1) { nodes ROWS edges { node ROWS } } }`},

	"Mutation.submitScore":       {ownScores, `mutation { submitScore(input: {leaderboardId: ID, userId: "ann", score: 1}) { leaderboard ROWS } }`},
	"Mutation.submitScores":      {ownScores, `mutation { submitScores(inputs: {leaderboardId: ID, userId: "ann", score: 1}) { leaderboard ROWS } }`},
	"Mutation.setSegments":       {"scores", `mutation { setSegments(input: {leaderboardId: ID, userId: "cy", segments: []}) { leaderboard ROWS } }`},
	"Mutation.removeEntry":       {"moderation", `mutation { removeEntry(input: {leaderboardId: ID, userId: "cy"}) { leaderboard ROWS } }`},
	"Mutation.setBanned":         {"moderation", `mutation { setBanned(input: {leaderboardId: ID, userId: "cy", banned: false}) { leaderboard ROWS } }`},
	"Mutation.setHidden":         {"moderation", `mutation { setHidden(input: {leaderboardId: ID, userId: "cy", hidden: false}) { leaderboard ROWS } }`},
	"Mutation.correctEntry":      {"moderation", `mutation { correctEntry(input: {leaderboardId: ID, userId: "cy", score: 1}) { leaderboard ROWS } }`},
	"Mutation.createLeaderboard": {everyScope, `mutation { createLeaderboard(input: {id: ID, operator: ADD, clientWrites: true}) { leaderboard ROWS } }`},
	"Mutation.updateLeaderboard": {everyScope, `mutation { updateLeaderboard(input: {id: ID}) { leaderboard ROWS } }`},
}

func callFor(call, id string) string {
	return strings.NewReplacer("ID", encode(id), "ROWS", `{ standings `+rowsOfStandings+` }`).Replace(call)
}

// repliesTo returns the first reply over each transport that takes the call.
func repliesTo(t *testing.T, c testkit.Client, call string) (replies []testkit.Response) {
	for _, transport := range testkit.Transports {
		running := c.Subscribe(t, transport, call, nil)
		replies = append(replies, running.Next())
		running.Close()
	}
	if !strings.HasPrefix(call, "subscription") {
		replies = append(replies, c.Post(call, nil))
	}
	if strings.HasPrefix(call, "{") {
		replies = append(replies, get(t, c, "/graphql?query="+url.QueryEscape(call), nil).Response)
	}
	return replies
}

// requireSameAsMissing checks that nothing but the id tells a call about the restricted leaderboard from one about none.
func requireSameAsMissing(t *testing.T, who string, c testkit.Client, call string) {
	t.Helper()
	shown := func(id string) (all []string) {
		for _, reply := range repliesTo(t, c, callFor(call, id)) {
			all = append(all, strings.ReplaceAll(fmt.Sprint(reply.Status, reply.Header.Get("Cache-Control"), encode(reply)), id, "ID"))
		}
		return all
	}
	require.Equal(t, shown(missing), shown(restricted), "%s asked %s", who, call)
}

func TestVisibilityHoldsOnEveryWayToALeaderboardForEveryCaller(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		for who, caller := range readersOf(t, serveEachVisibility(t, store)) {
			for _, way := range waysToALeaderboard {
				mayCall := way.scope == "" || caller.scope == way.scope || caller.scope == everyScope || way.scope == ownScores && caller.scope == "scores"
				for _, id := range []string{public, signedIn, restricted} {
					allowed := mayCall && slices.Contains(caller.reads, id)
					if !allowed && id == restricted {
						requireSameAsMissing(t, who, caller.Client, way.call)
						continue
					}
					call, code := callFor(way.call, id), caller.refusal
					if allowed {
						code = ""
					}
					for _, reply := range repliesTo(t, caller.Client, call) {
						require.Equal(t, code, codeOf(reply), "%s asked %s: %v", who, call, reply.Errors)
						require.Equal(t, allowed, strings.Contains(string(reply.Data), secretRow), "%s asked %s", who, call)
					}
				}
			}
		}
	})
}

func TestEveryRootFieldThatLeadsToALeaderboardHasAVisibilityCase(t *testing.T) {
	t.Parallel()
	leadsThere := []string{"Leaderboard", "Standings", "Entry", "Cohort"}
	fields := fieldsOfSchema(t)
	for range fields { // no way is longer than that
		for _, field := range fields {
			if slices.Contains(leadsThere, field.gives) && !slices.Contains(leadsThere, field.owner) {
				leadsThere = append(leadsThere, field.owner)
			}
		}
	}
	var ways []string
	for _, field := range fields {
		if slices.Contains([]string{"Query", "Mutation", "Subscription"}, field.owner) && slices.Contains(leadsThere, field.gives) {
			ways = append(ways, field.owner+"."+field.name)
		}
	}
	require.ElementsMatch(t, ways, slices.Collect(maps.Keys(waysToALeaderboard)))
}

func TestNoRefusalShowsThatARestrictedLeaderboardExists(t *testing.T) {
	t.Parallel()
	server := serveEachVisibility(t, testkit.Embedded(t))
	member, outsider := server.As(t, "ann", restricted), server.As(t, "ann")
	const keyed = `mutation { submitScore(input: {leaderboardId: ID, score: 1, idempotencyKey: "k"}) { replayed } }`
	member.Must(callFor(keyed, restricted), nil)
	check := func(calls ...string) {
		for _, call := range calls {
			requireSameAsMissing(t, "an outsider", outsider, call)
		}
	}
	check(keyed,
		`{ leaderboard(id: ID) { __typename } }`,
		`{ leaderboard(id: ID) { tier restrictions { __typename } standings(period: DAILY) { id } } }`,
		`{ ...F } fragment F on Query { a: leaderboard(id: "world") { standings { totalCount } } b: leaderboardsById(ids: ["world", ID, ID]) ROWS }`,
		`subscription { standings(leaderboardId: ID, period: DAILY) { id } }`,
		`subscription { standings(leaderboardId: ID, segment: "") { id } }`,
		`mutation { submitScore(input: {leaderboardId: ID, score: 1, tiebreakers: 1}) { changed } }`,
		`mutation { submitScore(input: {leaderboardId: ID, score: 1e16}) { changed } }`,
	)
	for _, change := range []string{
		`updateLeaderboard(input: {id: ID, limits: {max: 0}})`, `setBanned(input: {leaderboardId: ID, userId: "ann", banned: true})`,
		`updateLeaderboard(input: {id: ID, endsAt: "2020-01-01T00:00:00Z"})`, `updateLeaderboard(input: {id: ID, clientWrites: false})`,
	} {
		server.Mutate(callFor(change, restricted))
		check(`mutation { submitScore(input: {leaderboardId: ID, score: 1}) { changed } }`)
	}
	require.Equal(t, "1", member.Must(`{ leaderboard(id: "acme:steps") { standings { entry { score } } } }`, nil).At("leaderboard.standings.entry.score"))
}

func TestEachLeaderboardOfAQueryHasItsOwnVisibility(t *testing.T) {
	t.Parallel()
	reply := serveEachVisibility(t, testkit.Embedded(t)).With("").Post(`{ leaderboardsById(ids: ["acme:steps", "members", "world"]) { id } }`, nil)
	require.JSONEq(t, `[null, null, {"id": "world"}]`, reply.At("leaderboardsById"))
	require.Len(t, reply.Errors, 1)
	require.Equal(t, []any{"leaderboardsById", 1.0}, reply.Errors[0].Path)
	require.Contains(t, reply.Errors[0].Message, "its visibility is SIGNED_IN")
}

func setVisibility(c testkit.Client, id, visibility string) {
	c.Mutate(fmt.Sprintf(`updateLeaderboard(input: {id: %q, visibility: %s})`, id, visibility))
}

func TestAChangeOfVisibilityHoldsAtOnceOnServersThatHadTheLeaderboardCached(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	changing := serveEachVisibility(t, store)
	for _, server := range []*testkit.Server{changing, store.Serve(t)} {
		for _, way := range []string{"Query.leaderboard", "Query.leaderboardsById", "Mutation.submitScore"} {
			ann, call := server.As(t, "ann"), callFor(waysToALeaderboard[way].call, public)
			for _, visibility := range []string{"PUBLIC", "RESTRICTED", "SIGNED_IN", "RESTRICTED"} {
				setVisibility(changing.Client, public, visibility)
				for range 2 { // the first finds the settings out of date, and the second finds them cached
					require.Equal(t, visibility != "RESTRICTED", strings.Contains(string(ann.Post(call, nil).Data), secretRow), "%s when %s", way, visibility)
				}
			}
		}
	}
}

func TestAChangeOfVisibilityEndsOnlyTheSubscriptionsThatItShutsOut(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		changing := serveEachVisibility(t, store)
		server := changing
		if store.Client != nil {
			server = store.Serve(t)
		}
		const follow = `subscription($skip: Boolean) { standings(leaderboardId: "world", skipUnchanged: $skip) { totalCount } }`
		open := func(c testkit.Client) (all []*testkit.Subscription) {
			for i, transport := range testkit.Transports {
				all = append(all, c.Subscribe(t, transport, follow, testkit.Vars{"skip": i == 0}))
				all[i].Until("standings.totalCount", "1")
			}
			return all
		}
		// The first subscriber's read serves the whole feed, and must outlast their leaving.
		audiences := [][]*testkit.Subscription{open(server.With("")), open(server.As(t, "ann")), open(server.As(t, "bob", public))}
		for i, visibility := range []string{"SIGNED_IN", "RESTRICTED"} {
			setVisibility(changing.Client, public, visibility)
			changing.Mutate(fmt.Sprintf(`submitScore(input: {leaderboardId: "world", userId: "u%d", score: 1})`, i))
			later := fmt.Sprint(2 + i)
			for _, shutOut := range audiences[i] {
				events, err := shutOut.Rest()
				require.NoError(t, err)
				require.JSONEq(t, `{"data": {"standings": null}, "errors": null}`, encode(events[len(events)-1]))
				require.False(t, slices.ContainsFunc(events, func(event testkit.Response) bool { return event.Shows("standings.totalCount", later) }))
			}
			for _, staying := range slices.Concat(audiences[i+1:]...) {
				staying.Until("standings.totalCount", later)
			}
		}
	})
}

func TestTheLeaderboardsClaim(t *testing.T) {
	t.Parallel()
	server := serveEachVisibility(t, testkit.Embedded(t))
	with := func(claim any) testkit.Client {
		return server.With(sign(t, jwt.SigningMethodHS256, []byte(testkit.Secret), "", jwt.MapClaims{"leaderboards": claim}))
	}
	reads := func(c testkit.Client) bool {
		return c.Must(`{ leaderboard(id: "acme:steps") { id } }`, nil).At("leaderboard") != "null"
	}
	require.True(t, reads(with(restricted)), "a string counts as a list of one")
	require.True(t, reads(with(append(slices.Repeat([]string{"other"}, 999), "acme:steps*"))))
	for _, none := range []any{[]string{}, []string(nil), "acme:steps other", "other,acme:steps"} {
		require.False(t, reads(with(none)), none)
	}
	for _, wrong := range []any{7, true, "", []any{restricted, 7}, []any{nil}, []string{""}, testkit.Vars{restricted: true}, slices.Repeat([]string{"a"}, 1001)} {
		requireRejected(t, with(wrong), "the token's leaderboards claim must be a list")
	}

	code, token, stderr := testkit.Run(t, "", "token", "ann", "--jwt-secret", testkit.Secret, "--leaderboard", "acme:*", "--leaderboard", "other")
	require.Zero(t, code, stderr)
	require.True(t, reads(server.With(strings.TrimSpace(token))))
	_, token, _ = testkit.Run(t, "", "token", "ann", "--jwt-secret", testkit.Secret, "--leaderboard", "other,acme:steps")
	require.False(t, reads(server.With(strings.TrimSpace(token))), "an id can hold a comma")
}

func TestOpenModeReadsEveryLeaderboardAndProfile(t *testing.T) {
	t.Parallel()
	server := testkit.Start(t, "--data-dir", t.TempDir())
	server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, visibility: RESTRICTED})`, `submitScore(input: {leaderboardId: "b", userId: "ann", score: 1})`)
	require.Equal(t, "1", server.Must(`{ user(id: "ann") { id } leaderboard(id: "b") { standings { totalCount } } }`, nil).At("leaderboard.standings.totalCount"))
}

func TestAWebSocketReservesMemoryForItsTokensLeaderboards(t *testing.T) {
	t.Parallel()
	const ids, idBytes = 1000, 128
	server := serve(t)
	socket := server.As(t, "ann", slices.Repeat([]string{strings.Repeat("a", idBytes)}, ids)...).Connect(t)
	socket.Send("ping", "", nil)
	_, err := socket.Read() // by the pong, the socket has let go of its init message
	require.NoError(t, err)
	require.Greater(t, server.Scrape()[`topmost_memory_claimed_bytes{part="open"}`], float64(ids*idBytes))
}
