package security_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// row is the codes that anonymous, a guest, ann and bob get for a call about ann. The API key may do everything.
type row struct{ anonymous, guest, ann, bob string }

const (
	unauthenticated = "UNAUTHENTICATED"
	forbidden       = "FORBIDDEN"
)

var (
	anyone       = row{}
	usersAndKeys = row{unauthenticated, forbidden, "", ""}
	owner        = row{unauthenticated, forbidden, "", forbidden}
	keyOnly      = row{unauthenticated, forbidden, forbidden, forbidden}
)

func (r row) takesAnyKey() bool { return r == anyone || r == usersAndKeys }

// accessTable has a call for each root field, on a server with --self-service-profiles
// and guests. GUEST stands for another guest's token, and the leaderboard "open" is PUBLIC.
var accessTable = map[string]struct {
	row
	// scope is the one that a scoped key needs, where the field is not for anyone.
	scope, arguments string
}{
	"query leaderboard":      {anyone, "", `(id: "open")`},
	"query leaderboardsById": {anyone, "", `(ids: ["open"])`},
	"query leaderboards":     {keyOnly, "moderation", ``},
	"query history":          {owner, "history", `(userId: "ann")`},
	"query historyList":      {anyone, "", ``},
	"query historyLists":     {anyone, "", ``},
	"query user":             {usersAndKeys, "", `(id: "ann")`},
	"query viewer":           {anyone, "", ``},
	"query exportUser":       {keyOnly, "privacy", `(userId: "ann")`},
	"query now":              {anyone, "", ``},

	"mutation createLeaderboard":    {keyOnly, "", `(input: {id: "new", operator: ADD})`},
	"mutation updateLeaderboard":    {keyOnly, "", `(input: {id: "open", name: "Open"})`},
	"mutation deleteLeaderboard":    {keyOnly, "", `(id: "closed")`},
	"mutation submitScore":          {owner, "scores", `(input: {leaderboardId: "open", userId: "ann", score: 1})`},
	"mutation submitScores":         {owner, "scores", `(inputs: [{leaderboardId: "open", userId: "ann", score: 1}])`},
	"mutation setSegments":          {keyOnly, "scores", `(input: {leaderboardId: "open", userId: "ann", segments: ["DE"]})`},
	"mutation removeEntry":          {keyOnly, "moderation", `(input: {leaderboardId: "open", userId: "ann"})`},
	"mutation setBanned":            {keyOnly, "moderation", `(input: {leaderboardId: "open", userId: "ann", banned: false})`},
	"mutation setHidden":            {keyOnly, "moderation", `(input: {leaderboardId: "open", userId: "ann", hidden: true})`},
	"mutation correctEntry":         {keyOnly, "moderation", `(input: {leaderboardId: "open", userId: "ann", score: 1})`},
	"mutation recordView":           {owner, "history", `(input: {userId: "ann", itemId: "b"})`},
	"mutation recordViews":          {owner, "history", `(inputs: [{userId: "ann", itemId: "c"}])`},
	"mutation removeViews":          {owner, "history", `(input: {userId: "ann", itemIds: ["a"]})`},
	"mutation clearHistory":         {owner, "history", `(input: {userId: "ann"})`},
	"mutation mergeHistory":         {keyOnly, "history", `(input: {fromUserId: "bob", intoUserId: "ann"})`},
	"mutation startGuestSession":    {anyone, "", ``},
	"mutation claimGuest":           {owner, "history", `(userId: "ann", guestToken: "GUEST")`},
	"mutation setHistoryPaused":     {owner, "history", `(input: {userId: "ann", paused: true})`},
	"mutation configureHistoryList": {keyOnly, "", `(input: {id: "films"})`},
	"mutation updateProfile":        {owner, "profiles", `(input: {userId: "ann", name: "Anne"})`},
	"mutation updateProfiles":       {owner, "profiles", `(inputs: [{userId: "ann", name: "Anna"}])`},
	"mutation updateTeams":          {keyOnly, "profiles", `(inputs: [{id: "red", name: "Red"}])`},
	"mutation updateItems":          {keyOnly, "profiles", `(inputs: [{itemId: "a", title: "A"}])`},
	"mutation eraseUser":            {keyOnly, "privacy", `(userId: "ann")`},

	"subscription standings": {anyone, "", `(leaderboardId: "open")`},
	"subscription history":   {owner, "history", `(userId: "ann")`},
}

const everything = `{
	leaderboards(first: 5) { nodes { id name restrictions(first: 3) { nodes { user { id } } } standings { top { score user { id } } } } }
	historyLists { id } user(id: "ann") { name }
	history(userId: "ann") { paused views { nodes { itemId item { title } } } }
}`

func serveAnnAndBob(t *testing.T, flags ...string) *testkit.Server {
	server := serveScoped(t, flags...)
	server.Must(`mutation {
		a: createLeaderboard(input: {id: "open", operator: ADD, clientWrites: true, visibility: PUBLIC}) { __typename }
		b: createLeaderboard(input: {id: "closed", operator: ADD}) { __typename }
		submitScore(input: {leaderboardId: "open", userId: "ann", score: 5}) { changed }
		recordViews(inputs: [{userId: "ann", itemId: "a"}, {userId: "bob", itemId: "z"}]) { __typename }
		updateProfile(input: {userId: "ann", name: "Ann"}) { __typename }
	}`, nil)
	return server
}

func TestEveryRootFieldHasARule(t *testing.T) {
	t.Parallel()
	schema := serve(t).Must(`{ __schema {
		query: queryType { fields { name } } mutation: mutationType { fields { name } } subscription: subscriptionType { fields { name } }
	} }`, nil)
	var served []string
	for kind, root := range testkit.Get[map[string]struct{ Fields []struct{ Name string } }](t, schema, "__schema") {
		for _, field := range root.Fields {
			served = append(served, kind+" "+field.Name)
		}
	}
	require.ElementsMatch(t, served, slices.Collect(maps.Keys(accessTable)),
		"each root field needs a rule in internal/auth/policy/fields.go, and a row in accessTable")
}

func TestEveryRootFieldFollowsItsRuleOnEveryTransport(t *testing.T) {
	t.Parallel()
	for field, rule := range accessTable {
		t.Run(field, func(t *testing.T) {
			server := serveAnnAndBob(t, "--self-service-profiles", "--guest-secret", testkit.GuestSecret)
			kind, name, _ := strings.Cut(field, " ")
			selection := " { __typename }"
			if name == "now" || name == "exportUser" {
				selection = ""
			}
			query := kind + " { f: " + name + strings.Replace(rule.arguments, "GUEST", server.NewGuest().Credential, 1) + selection + " }"
			call := func(who string, c testkit.Client, want string) {
				before := server.Must(everything, nil)
				responses := map[testkit.Transport]testkit.Response{}
				for _, transport := range testkit.Transports {
					responses[transport] = c.Subscribe(t, transport, query, nil).Next()
				}
				if kind != "subscription" {
					responses["post"] = c.Post(query, nil)
				}
				for transport, response := range responses {
					require.Equal(t, want, codeOf(response), "%s over %s: %v", who, transport, response.Errors)
					if want != "" {
						require.Contains(t, []string{``, `null`, `{"f":null}`, `{"f":[null]}`}, string(response.Data))
					}
				}
				if want != "" {
					require.JSONEq(t, string(before.Data), string(server.Must(everything, nil).Data), "refused, but changed something")
				}
			}
			call("anonymous", server.With(""), rule.anonymous)
			call("bob", server.As(t, "bob"), rule.bob)
			call("a guest", server.NewGuest().Client, rule.guest)
			for _, scope := range scopes {
				if !rule.takesAnyKey() && scope != rule.scope {
					call(scope, server.With(keyFor(scope)), forbidden)
				}
			}
			call("ann", server.As(t, "ann"), rule.ann)
			for _, scope := range scopes {
				if rule.takesAnyKey() || scope == rule.scope {
					call(scope, server.With(keyFor(scope)), "")
				}
			}
			call("the key", server.Client, "")
		})
	}
}

func TestBatchesAreCheckedInputByInput(t *testing.T) {
	t.Parallel()
	server := serveAnnAndBob(t, "--self-service-profiles")
	for field, inputs := range map[string][]string{
		"submitScores": {
			`{leaderboardId: "open", score: 1}`,
			`{leaderboardId: "open", score: 100, userId: "bob"}`,
			`{leaderboardId: "closed", score: 100}`,
			`{leaderboardId: "open", score: 100, operator: SET}`,
			`{leaderboardId: "open", score: 100, at: "2020-01-01T00:00:00Z"}`,
			`{leaderboardId: "open", score: 100, segments: ["DE"]}`,
			`{leaderboardId: "open", score: 100, segments: []}`,
			`{leaderboardId: "open", score: 2, userId: "ann"}`,
		},
		"recordViews":    {`{itemId: "b"}`, `{itemId: "x", userId: "bob"}`, `{itemId: "x", userId: "Ann"}`, `{itemId: "c", userId: "ann"}`},
		"updateProfiles": {`{name: "Anne"}`, `{name: "x", userId: "bob"}`, `{avatarUrl: "/a.png", userId: "ann"}`},
	} {
		response := server.As(t, "ann").Post(`mutation { `+field+`(inputs: [`+strings.Join(inputs, ",")+`]) { __typename } }`, nil)
		require.Len(t, response.Errors, len(inputs)-2, "all but the first and the last are refused")
		for i, err := range response.Errors {
			require.Equal(t, forbidden, err.Extensions.Code, err.Message)
			require.Equal(t, []any{field, float64(i + 1)}, err.Path)
		}
	}
	require.JSONEq(t, `{
		"leaderboards": {"nodes": [{"standings": {"top": []}}, {"standings": {"top": [{"score": 8, "user": {"name": "Anne", "avatarUrl": "/a.png"}}]}}]},
		"ann": {"totalCount": 3}, "bob": {"totalCount": 1}, "user": {"name": null}
	}`, string(server.Must(`{
		leaderboards { nodes { standings { top { score user { name avatarUrl } } } } }
		ann: history(userId: "ann") { totalCount } bob: history(userId: "bob") { totalCount } user(id: "bob") { name }
	}`, nil).Data))
}

func TestAUserSendsTiebreakersButKeepsTheSegmentsThatTheKeyGave(t *testing.T) {
	t.Parallel()
	server := serve(t)
	server.Must(`mutation {
		createLeaderboard(input: {id: "b", operator: ADD, clientWrites: true, visibility: PUBLIC, tiebreakers: {name: "fouls", order: LOWEST_FIRST}}) { __typename }
		submitScore(input: {leaderboardId: "b", userId: "ann", score: 1, tiebreakers: 1, segments: "DE"}) { changed }
	}`, nil)
	const submit = `mutation($segments: [ID!]) { submitScore(input: {leaderboardId: "b", score: 2, tiebreakers: 3, segments: $segments}) { changed } }`
	ann := server.As(t, "ann")
	ann.Fails(forbidden, "segments", submit, testkit.Vars{"segments": []string{"FR"}})
	ann.Must(submit, testkit.Vars{"segments": nil})
	public := server.With("").Must(`{ leaderboard(id: "b") { standings(segment: "DE") { top { score tiebreakers segments } } } }`, nil)
	require.JSONEq(t, `[{"score": 3, "tiebreakers": [4], "segments": ["DE"]}]`, public.At("leaderboard.standings.top"))
}

func TestProfilesAreNotSelfServiceByDefault(t *testing.T) {
	t.Parallel()
	ann := serveAnnAndBob(t).As(t, "ann")
	ann.Fails(forbidden, "updateProfile", `mutation { updateProfile(input: {name: "x"}) { __typename } }`, nil)
	ann.Fails(forbidden, "updateProfiles", `mutation { updateProfiles(inputs: {name: "x"}) { __typename } }`, nil)
	require.Equal(t, `"Ann"`, ann.Must(`{ viewer { name } }`, nil).At("viewer.name"))
}

func TestAnAliasOrAFragmentChangesNoRule(t *testing.T) {
	t.Parallel()
	serve(t).With("").Fails(unauthenticated, "now", `{ ...F } fragment F on Query { ... { now: leaderboards { __typename } } }`, nil)
}

func TestTheUserDefaultsToTheCaller(t *testing.T) {
	t.Parallel()
	server := serveAnnAndBob(t)
	const public = `{ viewer { id } leaderboard(id: "open") { standings { entry { score } } } }`
	require.JSONEq(t, `{"viewer": {"id": "ann"}, "leaderboard": {"standings": {"entry": {"score": 5}}}}`, string(server.As(t, "ann").Must(public, nil).Data))
	for _, nobody := range []testkit.Client{server.Client, server.With("")} {
		require.JSONEq(t, `{"viewer": null, "leaderboard": {"standings": {"entry": null}}}`, string(nobody.Must(public, nil).Data))
	}
	require.Equal(t, `[{"itemId":"z"}]`, server.As(t, "bob").Must(`{ history { views { nodes { itemId } } } }`, nil).At("history.views.nodes"))

	server.Fails(badInput, "userId", `{ history { id } }`, nil)
	for _, call := range []string{
		`submitScore(input: {leaderboardId: "open", score: 1})`, `recordView(input: {itemId: "a"})`, `removeViews(input: {itemIds: []})`,
		`clearHistory(input: {})`, `setHistoryPaused(input: {paused: true})`, `updateProfile(input: {})`,
	} {
		server.Fails(badInput, "userId", `mutation { `+call+` { __typename } }`, nil)
	}
}

func TestOnlyMetricsNeedACredentialAmongTheOtherRoutes(t *testing.T) {
	t.Parallel()
	server := serveScoped(t)
	for _, route := range []string{"/", "/playground", "/schema.graphqls", "/healthz", "/readyz"} {
		require.Equal(t, 200, get(t, server.With(""), route, nil).Status, route)
	}
	requireRefusal(t, get(t, server.With(""), "/metrics", nil).Response, 401, unauthenticated)
	requireRefusal(t, get(t, server.With("wrong"), "/metrics", nil).Response, 401, unauthenticated)
	requireRefusal(t, get(t, server.As(t, "ann"), "/metrics", nil).Response, 403, forbidden)
	require.Contains(t, get(t, server.Client, "/metrics", nil).body, "topmost_errors_total")
	for _, scope := range scopes {
		scraped := get(t, server.With(keyFor(scope)), "/metrics", nil)
		if scope == "metrics" {
			require.Contains(t, scraped.body, "topmost_errors_total")
		} else {
			requireRefusal(t, scraped.Response, 403, forbidden)
		}
	}
}
