package upgrade_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// keyed is a score whose idempotency key is in use once a store is filled.
var keyed = submit("b", "bob", `score: 5, metadata: "lap 2", idempotencyKey: "k"`)

// fillLayout1 uses every feature of the first release.
func fillLayout1(client testkit.Client) {
	client.Mutate(
		create("b", `name: "Cup", timeZone: "Asia/Tokyo", endsAt: "2200-01-01T00:00:00Z", retentionSeconds: 2147483647, clientWrites: true`),
		keyed, submit("b", "ann", "score: 5"), submit("b", "cy", "score: -0.5"),
		`setBanned(input: {leaderboardId: "b", userId: "cy", banned: true})`,
		`createLeaderboard(input: {id: "}{ low", operator: BEST, order: LOWEST_FIRST, ties: SHARED, periods: [DAILY, MONTHLY, ALL_TIME]})`,
		submit("}{ low", "ann", "score: 9007199254740991"),
		create("empty", ""), create("regions", ""), submit("regions", "ann", "score: 1"),
		`updateProfile(input: {userId: "ann", name: "Ann", avatarUrl: "/a.png", attributes: [{key: "k", value: "v"}]})`,
		`configureHistoryList(input: {id: "films", capacity: 3, retentionSeconds: 2147483647})`,
		`clearHistory(input: {userId: "bob"})`,
		`recordView(input: {userId: "ann", listId: "films", itemId: "p1", viewedAt: "2025-03-04T10:00:00Z", metadata: "12:30"})`,
		`updateItems(inputs: [{listId: "films", itemId: "p1", title: "T"}])`,
		`setHistoryPaused(input: {userId: "cy", paused: true})`,
	)
}

const readLayout1 = `{
	leaderboards(first: 10) { edges { cursor node {
		id name order operator ties periods timeZone endsAt retentionSeconds clientWrites
		first: standings(at: "2025-03-04T10:00:00Z") { ...rows }
		all: standings(period: ALL_TIME) { ...rows }
	} } }
	historyLists { id capacity retentionSeconds }
	cy: history(userId: "cy") { paused }
	history(userId: "ann", listId: "films") { views { edges { cursor node { itemId viewedAt metadata item { title } } } } }
}
fragment rows on Standings {
	id startsAt endsAt totalCount entries(first: 10) { edges { cursor node { rank score reachedAt metadata user { id name avatarUrl attributes { key value } } } } }
}`

// fillLayout2 follows fillLayout1 with every feature that the second release added.
func fillLayout2(client testkit.Client) {
	client.Mutate(
		submit("regions", "bob", `score: 3, segments: ["DE"]`), submit("regions", "cy", `score: 2, segments: ["DE", "guild"]`),
		`setHidden(input: {leaderboardId: "regions", userId: "cy", hidden: true, reason: "suspect"})`,
		`setBanned(input: {leaderboardId: "regions", userId: "bot", banned: true, reason: "bot"})`,
		create("race", `tiebreakers: [{name: "penalty", order: LOWEST_FIRST}], dayStartsAtHour: 4, weekStartsOn: SUNDAY, limits: {min: 0, perMinute: 9}`),
		submit("race", "ann", "score: 1, tiebreakers: [2]"), submit("race", "bob", `score: 1, tiebreakers: [1], segments: ["DE"]`),
		`correctEntry(input: {leaderboardId: "race", userId: "ann", period: ALL_TIME, score: 7})`,
		create("league", `league: {tiers: ["bronze", "silver"], size: 2, promote: 1, demote: 1}`),
		submit("league", "ann", "score: 1"), submit("league", "bob", "score: 2"), submit("league", "cy", "score: 3"),
		create("prize", ""), submit("prize", "ann", "score: 1"), submit("prize", "bob", "score: 2"),
		`updateLeaderboard(input: {id: "prize", finalAfterSeconds: 0})`,
		`removeEntry(input: {leaderboardId: "prize", userId: "bob"})`,
		`recordViews(inputs: [{userId: "dee", itemId: "delisted"}, {userId: "dee", itemId: "removed"}, {userId: "dee", itemId: "kept"}])`,
		`updateItems(inputs: [{itemId: "delisted", hidden: true}])`,
		`removeViews(input: {userId: "dee", itemIds: ["removed"], forGood: true})`,
		`removeViews(input: {userId: "dee", listId: "films", itemIds: ["expiring"], forGood: true})`,
		`recordView(input: {userId: "dee", itemId: "film", viewedAt: "2025-02-02T00:00:00Z", metadata: "10%"})`,
		`clearHistory(input: {userId: "dee", until: "2025-01-01T00:00:00Z", forGood: true})`,
	)
	client.NewGuest().Mutate(`recordView(input: {itemId: "p1"})`)
	claimed := client.NewGuest()
	claimed.Mutate(`recordView(input: {itemId: "p2"})`)
	client.Mutate(`claimGuest(guestToken: "` + claimed.Credential + `", userId: "dee")`)
}

const readLayout2 = `{
	leaderboards(first: 10) { nodes {
		tiebreakers { name order } league { tiers size } limits { min perMinute } dayStartsAtHour weekStartsOn finalAfterSeconds
		tier(userId: "bob") restrictions(first: 5) { nodes { user { id } ban { reason by at } hiding { reason by at } score(period: ALL_TIME) } }
		standings(at: "2025-03-04T10:00:00Z") {
			top(first: 5) { tiebreakers segments } cohorts(first: 2) { tier entries { user { id } } } results(first: 5) { rank position user { id } }
		}
		de: standings(period: ALL_TIME, segment: "DE") { entries(first: 10) { edges { cursor node { rank user { id } } } } }
	} }
	history(userId: "dee") { views { nodes { itemId viewedAt } } }
}`

const pageOfB = `query($after: String) { leaderboard(id: "b") { standings(period: ALL_TIME) {
	entries(first: 1, after: $after) { nodes { user { id } } pageInfo { endCursor } }
} } }`

// filled is a store that the releases up to one have filled in turn, and what the last of them said of it.
type filled struct {
	*testkit.Store
	layout  int
	answers map[string]string
	cursor  string
}

func (r release) fill(t *testing.T, store *testkit.Store) *filled {
	f := &filled{Store: store, layout: r.layout, answers: map[string]string{}}
	fills, reads := []func(testkit.Client){fillLayout1, fillLayout2}, []string{readLayout1, readLayout2}
	for i, earlier := range releases[:r.layout] {
		earlier.with(t, store, func(client testkit.Client) {
			fills[i](client)
			for _, query := range reads[:i+1] {
				f.answers[query] = string(client.Must(query, nil).Data)
			}
			f.cursor = testkit.Get[string](t, client.Must(pageOfB, nil), "leaderboard.standings.entries.pageInfo.endCursor")
		})
	}
	f.prolongPaces(t)
	return f
}

// prolongPaces keeps the counts of scores beyond their minute, which a slow machine can take.
func (f *filled) prolongPaces(t *testing.T) {
	if f.Client == nil {
		return
	}
	for _, name := range f.Dump(t).Names() {
		if strings.Contains(name, ":pace:") {
			require.NoError(t, f.Client.Expire(t.Context(), f.Prefix+":"+name, time.Hour).Err())
		}
	}
}

func (f *filled) requireSameAnswers(t *testing.T, client testkit.Client) {
	t.Helper()
	for query, answer := range f.answers {
		require.JSONEq(t, answer, string(client.Must(query, nil).Data))
	}
	require.Equal(t, `"ann"`, client.Must(pageOfB, testkit.Vars{"after": f.cursor}).At("leaderboard.standings.entries.nodes.0.user.id"))
}

// requireWritesGoOn checks what only a write can show.
func (f *filled) requireWritesGoOn(t *testing.T, client testkit.Client) {
	t.Helper()
	require.Equal(t, "true", client.Must(`mutation { `+keyed+` { replayed } }`, nil).At("submitScore.replayed"))
	client.Fails("CONFLICT", "idempotencyKey", `mutation { `+submit("b", "bob", `score: 6, idempotencyKey: "k"`)+` { replayed } }`, nil)
	client.Fails("FORBIDDEN", "userId", `mutation { `+submit("b", "cy", "score: 1")+` { replayed } }`, nil)
	client.Mutate(submit("b", "abe", `score: 5, segments: ["first"]`), submit("b", "abe", "score: 0"))
	require.Equal(t, "bob 5, ann 5, abe 5, cy -0.5", ranking(client, "b"))
	require.Equal(t, "abe 5", ranking(client, "b", `segment: "first"`))

	// A new score has the clock's time, although the migration could not know the latest stamp.
	reply := client.Must(`mutation { submitScore(input: {leaderboardId: "empty", userId: "ann", score: 1}) { entry { reachedAt } } }`, nil)
	require.False(t, testkit.Get[time.Time](t, reply, "submitScore.entry.reachedAt").After(time.Now()))
	if f.layout == 1 {
		return
	}
	view := func(input string) string {
		return client.Must(`mutation { recordView(input: {userId: "dee", `+input+`}) { view { metadata } } }`, nil).At("recordView.view")
	}
	require.Equal(t, "null", view(`itemId: "removed", viewedAt: "2025-06-01T00:00:00Z"`))
	require.JSONEq(t, `{"metadata": "10%"}`, view(`itemId: "film"`))
	require.JSONEq(t, `{"metadata": "10%"}`, view(`itemId: "film", viewedAt: "2025-02-01T00:00:00Z", metadata: "5%"`))
	require.JSONEq(t, `{"metadata": "60%"}`, view(`itemId: "film", viewedAt: "2025-02-03T00:00:00Z", metadata: "60%"`))
	client.Mutate(submit("regions", "bob", "score: 1"), submit("regions", "cy", "score: 5"))
	require.Equal(t, "bob 4", ranking(client, "regions", `segment: "DE"`))
	client.Mutate(`setHidden(input: {leaderboardId: "regions", userId: "cy", hidden: false})`)
	require.Equal(t, "cy 7, bob 4", ranking(client, "regions", `segment: "DE"`))
}
