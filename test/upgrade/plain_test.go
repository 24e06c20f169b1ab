package upgrade_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// fillPlain stores some of everything that the released version has.
const fillPlain = `mutation {
	createLeaderboard(input: {id: "b", name: "Cup", operator: BEST, order: LOWEST_FIRST, ties: DENSE, periods: [WEEKLY, MONTHLY, ALL_TIME],
		timeZone: "Asia/Tokyo", endsAt: "2200-01-01T00:00:00Z", retentionSeconds: 2147483647}) { __typename }
	submitScores(inputs: [
		{leaderboardId: "b", userId: "bob", score: 5, at: "2025-03-04T10:00:00Z", metadata: "lap 2", idempotencyKey: "k"}
		{leaderboardId: "b", userId: "ann", score: 5, at: "2025-03-04T10:00:00Z"}
		{leaderboardId: "b", userId: "cy", score: -0.5, at: "2025-03-05T10:00:00Z"}
	]) { __typename }
	setBanned(input: {leaderboardId: "b", userId: "cy", banned: true}) { __typename }
	updateProfile(input: {userId: "ann", name: "Ann"}) { __typename }
	recordView(input: {userId: "ann", itemId: "p1", viewedAt: "2025-03-04T10:00:00Z"}) { __typename }
}`

const readPlain = `{
	leaderboards(first: 5) { edges { cursor node {
		id name order operator ties periods timeZone endsAt retentionSeconds
		week: standings(at: "2025-03-04T10:00:00Z") { ...rows }
		month: standings(period: MONTHLY, at: "2025-03-04T10:00:00Z") { ...rows }
		all: standings(period: ALL_TIME) { ...rows }
	} } }
	history(userId: "ann") { id views { edges { cursor node { itemId viewedAt } } } }
}
fragment rows on Standings { id startsAt endsAt totalCount entries { edges { cursor node { rank score reachedAt metadata user { id name } } } } }`

func TestWhatTheReleasedVersionStoredOpensAndStaysAsItIs(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		askReleased(t, store, fillPlain)
		want, before := askReleased(t, store, readPlain), store.Dump(t).Timeless()

		server := store.Serve(t)
		require.JSONEq(t, want, string(server.Must(readPlain, nil).Data))
		reply := server.Must(`{ leaderboard(id: "b") {
			tiebreakers { name } league { size } dayStartsAtHour weekStartsOn standings(period: ALL_TIME) { top(first: 1) { tiebreakers segments } }
		} }`, nil)
		require.JSONEq(t, `{"tiebreakers": [], "league": null, "dayStartsAtHour": 0, "weekStartsOn": "MONDAY",
			"standings": {"top": [{"tiebreakers": [], "segments": []}]}}`, reply.At("leaderboard"))
		require.Zero(t, server.Stop())
		require.Equal(t, before, store.Dump(t).Timeless())
	})
}

func TestBothVersionsShareAPlainLeaderboard(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	released, current := serveReleased(t, store).Client, store.Serve(t).Client
	for id, servers := range map[string][2]testkit.Client{"released-first": {released, current}, "current-first": {current, released}} {
		t.Log(id)
		one, other := servers[0], servers[1]
		one.Mutate(create(id, ""))
		other.Mutate(create(id, ""))
		live := other.Subscribe(t, testkit.SSE, `subscription { standings(leaderboardId: "`+id+`", period: ALL_TIME) { totalCount } }`, nil)
		live.Until("standings.totalCount", "0")

		keyed := submit(id, "ann", `score: 5, idempotencyKey: "k"`)
		one.Mutate(keyed)
		live.Until("standings.totalCount", "1")
		require.Equal(t, "true", other.Must(`mutation { `+keyed+` { replayed } }`, nil).At("submitScore.replayed"))
		other.Fails("CONFLICT", "idempotencyKey", `mutation { `+submit(id, "ann", `score: 6, idempotencyKey: "k"`)+` { replayed } }`, nil)

		other.Mutate(submit(id, "cy", "score: 2"), submit(id, "bob", "score: 5"))
		require.Equal(t, "ann 5, bob 5, cy 2", ranking(other, id))
		one.Mutate(submit(id, "cy", "score: 3"))
		require.Equal(t, "ann 5, bob 5, cy 5", ranking(other, id))

		page := `query($after: String) { leaderboard(id: "` + id + `") { standings(period: ALL_TIME) {
			entries(first: 1, after: $after) { nodes { user { id } } pageInfo { endCursor } }
		} } }`
		cursor := testkit.Get[string](t, one.Must(page, nil), "leaderboard.standings.entries.pageInfo.endCursor")
		require.Equal(t, `"bob"`, other.Must(page, testkit.Vars{"after": cursor}).At("leaderboard.standings.entries.nodes.0.user.id"))

		one.Mutate(`updateLeaderboard(input: {id: "`+id+`", name: "Cup"})`, `removeEntry(input: {leaderboardId: "`+id+`", userId: "bob"})`)
		reply := other.Must(`mutation { updateLeaderboard(input: {id: "`+id+`", clientWrites: true}) { leaderboard { name } } }`, nil)
		require.Equal(t, `"Cup"`, reply.At("updateLeaderboard.leaderboard.name"))
		other.Mutate(`eraseUser(userId: "ann")`)
		require.Equal(t, "cy 5", ranking(one, id))
	}
	requireFormat(t, store, "1")
}

// layout returns all that a store holds, with a fixed text for each name that is random or follows the clock.
func layout(t *testing.T, store *testkit.Store) testkit.Dump {
	dump, fixed := store.Dump(t).Timeless(), testkit.Dump{}
	board := dump["{b:b}"].Contents
	generation := board["generation"]
	for _, field := range []string{"generation", "revision", "top"} {
		require.NotEmpty(t, board[field], field)
		board[field] = "varies"
	}
	for name, key := range dump {
		fixed[strings.Replace(name, generation, "GENERATION", 1)] = key
	}
	return fixed
}

func TestAPlainLeaderboardIsStoredAsTheReleasedVersionStoresIt(t *testing.T) {
	t.Parallel()
	write := func(client testkit.Client, settings, tiebreakers, segments string) {
		client.Mutate(
			create("b", `endsAt: "2200-01-01T00:00:00Z", retentionSeconds: 2147483647, `+settings),
			submit("b", "ann", `score: 5, metadata: "m", idempotencyKey: "k", `+tiebreakers),
			submit("b", "bob", `score: 2, `+tiebreakers+segments),
			submit("b", "bob", `score: 0.5, `+segments),
			submit("b", "bob", `score: 0, `+segments),
			submit("b", "cy", `score: 1`),
			`removeEntry(input: {leaderboardId: "b", userId: "cy"})`,
			`setBanned(input: {leaderboardId: "b", userId: "cy", banned: true})`,
			`updateLeaderboard(input: {id: "b", name: "Cup"})`,
		)
	}
	released, omitted, spelledOut := testkit.SharedRedis(t), testkit.SharedRedis(t), testkit.SharedRedis(t)
	write(serveReleased(t, released).Client, "", "", "")
	write(omitted.Serve(t).Client, "", "", "")
	write(spelledOut.Serve(t).Client, "tiebreakers: [], dayStartsAtHour: 0, weekStartsOn: MONDAY, league: null", "tiebreakers: [], ", "segments: []")

	want := layout(t, released)
	require.Equal(t, want, layout(t, omitted))
	require.Equal(t, want, layout(t, spelledOut))
}

func TestReadsAndRefusedWritesStoreNoAddition(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	server := store.Serve(t)
	server.Mutate(
		create("b", ""), submit("b", "ann", `score: 5, idempotencyKey: "k"`), `setBanned(input: {leaderboardId: "b", userId: "cy", banned: true})`,
		create("ended", `endsAt: "2025-01-01T00:00:00Z"`),
		`createLeaderboard(input: {id: "brief", operator: ADD, periods: [DAILY], retentionSeconds: 60})`,
	)
	before := store.Dump(t).Timeless()

	reply := server.Must(`{ leaderboard(id: "b") { tier(userId: "ann") standings(period: ALL_TIME, segment: "DE") {
		totalCount top { rank } rankOf(score: 1) ahead(userId: "ann") { rank } cohort(userId: "ann") { id }
	} } }`, nil)
	require.Equal(t, "0", reply.At("leaderboard.standings.totalCount"))
	server.Subscribe(t, testkit.SSE, `subscription { standings(leaderboardId: "b", segment: "DE") { totalCount } }`, nil).Until("standings.totalCount", "0")
	require.Equal(t, before, store.Dump(t).Timeless(), "after reads")

	server.Mutate(submit("brief", "ann", `score: 1, segments: ["DE"]`))
	require.Equal(t, before, store.Dump(t).Timeless(), "after a score whose standings have all expired")

	type refusal struct{ code, field, write string }
	refusals := []refusal{
		{"FORBIDDEN", "userId", submit("b", "cy", `score: 1, segments: ["DE"]`)},
		{"LEADERBOARD_CLOSED", "at", submit("ended", "ann", `score: 1, segments: ["DE"]`)},
		{"NOT_FOUND", "leaderboardId", submit("missing", "ann", `score: 1, segments: ["DE"]`)},
		{"CONFLICT", "idempotencyKey", submit("b", "ann", `score: 5, segments: ["DE"], idempotencyKey: "k"`)},
		{"BAD_USER_INPUT", "score", submit("b", "ann", `score: 9007199254740991, segments: ["DE"]`)},
		{"BAD_USER_INPUT", "tiebreakers", submit("b", "ann", `score: 1, segments: ["DE"], tiebreakers: [1]`)},
	}
	for _, settings := range addedSettings {
		refusals = append(refusals,
			refusal{"CONFLICT", "id", create("b", settings)},
			refusal{"BAD_USER_INPUT", "endsAt", create("expired", `endsAt: "2025-01-01T00:00:00Z", retentionSeconds: 60, `+settings)},
		)
	}
	for _, r := range refusals {
		server.Fails(r.code, r.field, `mutation { `+r.write+` { __typename } }`, nil)
		require.Equal(t, before, store.Dump(t).Timeless(), r.write)
	}
	requireFormat(t, store, "1")
}
