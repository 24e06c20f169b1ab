package upgrade_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// addedSettings are the settings that the released version does not have.
var addedSettings = map[string]string{
	"tiebreakers":     `tiebreakers: [{name: "penalty", order: LOWEST_FIRST}]`,
	"league":          `league: {tiers: ["bronze", "silver"], size: 2, promote: 1, demote: 1}`,
	"dayStartsAtHour": `dayStartsAtHour: 4`,
	"weekStartsOn":    `weekStartsOn: SUNDAY`,
	"limits":          `limits: {min: 0, perMinute: 100}`,
}

// plainStart makes the leaderboard "b", with no addition.
var plainStart = []string{create("b", ""), submit("b", "ann", `score: 5, idempotencyKey: "k"`)}

// eachAddition runs a test for each kind of first addition, with the writes that give it to the "b" of plainStart.
func eachAddition(t *testing.T, test func(t *testing.T, writes []string)) {
	t.Parallel()
	additions := map[string][]string{
		"segment of a new entry":        {submit("b", "bob", `score: 1, segments: ["DE"]`)},
		"segment of a score that stays": {submit("b", "ann", `score: 0, segments: ["DE"]`)},
		"segment of a correction":       {`correctEntry(input: {leaderboardId: "b", userId: "ann", period: ALL_TIME, score: 5, segments: ["DE"]})`},
		"hiding":                        {`setHidden(input: {leaderboardId: "b", userId: "cy", hidden: true})`},
		"reason for a ban":              {`setBanned(input: {leaderboardId: "b", userId: "cheat", banned: true, reason: "bot"})`},
		"limits in an update":           {`updateLeaderboard(input: {id: "b", limits: {max: 9}})`},
		"finality":                      {`deleteLeaderboard(id: "b")`, create("b", "finalAfterSeconds: 0")},
		"finality in an update":         {`updateLeaderboard(input: {id: "b", finalAfterSeconds: 0})`},
	}
	for name, settings := range addedSettings {
		additions[name] = []string{`deleteLeaderboard(id: "b")`, create("b", settings)}
	}
	for name, writes := range additions {
		t.Run(name, func(t *testing.T) { test(t, writes) })
	}
}

// requireNoReleasedStart checks that the released program neither serves nor changes the store.
func requireNoReleasedStart(t *testing.T, store *testkit.Store) {
	t.Helper()
	requireFormat(t, store, "2")
	before := store.Dump(t).Timeless()
	code, output := runReleased(t, store, "serve", "--listen", "127.0.0.1:0", "--api-key", testkit.APIKey)
	require.Equal(t, 1, code, output)
	require.Contains(t, output, "the stored data has format 2, and this topmost reads up to 1: upgrade topmost")
	require.Equal(t, before, store.Dump(t).Timeless())
}

func TestTheFirstAdditionStopsAReleasedServerFromStarting(t *testing.T) {
	eachAddition(t, func(t *testing.T, writes []string) {
		testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
			server := store.Serve(t)
			server.Mutate(plainStart...)
			server.Mutate(writes...)
			require.Zero(t, server.Stop())
			requireNoReleasedStart(t, store)
		})
	})
}

// keysOfB returns the keys of the leaderboard "b", and the index of leaderboards.
func keysOfB(t *testing.T, store *testkit.Store) testkit.Dump {
	dump := store.Dump(t).Timeless()
	maps.DeleteFunc(dump, func(name string, _ testkit.Key) bool { return name != "boards" && !strings.HasPrefix(name, "{b:b}") })
	return dump
}

const followB = `subscription { standings(leaderboardId: "b", period: ALL_TIME) { totalCount } }`

func TestARunningReleasedServerFailsOnALeaderboardWithAnAddition(t *testing.T) {
	eachAddition(t, func(t *testing.T, writes []string) {
		t.Parallel()
		store := testkit.SharedRedis(t)
		released, current := serveReleased(t, store).Client, store.Serve(t).Client
		released.Mutate(plainStart...)
		released.Mutate(create("other", ""))
		require.Equal(t, "ann 5", ranking(released, "b"), "it now has the settings and the best rows in its caches")

		current.Mutate(writes...)
		before := keysOfB(t, store)
		for _, operation := range []string{
			// Scores come first: they are sent without reading the settings again.
			`mutation { ` + submit("b", "ann", `score: 1`) + ` { changed } }`,
			`mutation { ` + submit("b", "ann", `score: 5, idempotencyKey: "k"`) + ` { changed } }`,
			`mutation { submitScores(inputs: [{leaderboardId: "b", userId: "cy", score: 1}]) { changed } }`,
			`{ leaderboard(id: "b") { standings(period: ALL_TIME) { top { score } } } }`,
			`{ leaderboards { nodes { id } } }`,
			`mutation { updateLeaderboard(input: {id: "b", retentionSeconds: 60}) { __typename } }`,
			`mutation { removeEntry(input: {leaderboardId: "b", userId: "ann"}) { __typename } }`,
			`mutation { setBanned(input: {leaderboardId: "b", userId: "ann", banned: true}) { __typename } }`,
			`mutation { eraseUser(userId: "ann") { __typename } }`,
			`mutation { deleteLeaderboard(id: "b") { __typename } }`,
			`mutation { ` + create("b", "") + ` { __typename } }`,
		} {
			requireUnreadable(t, released.Post(operation, nil), operation)
			require.Equal(t, before, keysOfB(t, store), operation)
		}
		requireUnreadable(t, released.Subscribe(t, testkit.SSE, followB, nil).Next(), followB)

		released.Mutate(submit("other", "cy", "score: 2"), `updateLeaderboard(input: {id: "other", name: "Other"})`)
		current.Mutate(submit("other", "cy", "score: 1"))
		require.Equal(t, "cy 3", ranking(released, "other"))
		require.Equal(t, before, keysOfB(t, store))
	})
}

// The released version has no error for a subscription that is already open: it tries the read again and again.
func TestTheFirstSegmentSilencesASubscriptionOnAReleasedServer(t *testing.T) {
	t.Parallel()
	node := testkit.StartRedis(t)
	store := node.Store()
	released, current := serveReleased(t, store).Client, store.Serve(t).Client
	released.Mutate(plainStart...)
	live := released.Subscribe(t, testkit.SSE, followB, nil)
	live.Until("standings.totalCount", "1")

	current.Mutate(submit("b", "bob", `score: 1, segments: ["DE"]`))
	require.NoError(t, node.Client.ConfigResetStat(t.Context()).Err())
	readTwice := regexp.MustCompile(`cmdstat_evalsha:calls=([2-9]|\d\d)`)
	require.Eventually(t, func() bool {
		return readTwice.MatchString(node.Client.Info(t.Context(), "commandstats").Val())
	}, testkit.Patience, 20*time.Millisecond)

	current.Mutate(`deleteLeaderboard(id: "b")`)
	events, err := live.Rest()
	require.NoError(t, err)
	require.NotEmpty(t, events)
	for _, event := range events {
		require.Contains(t, []string{`{"totalCount":1}`, "null"}, event.At("standings"))
	}
}

// requireUnreadable checks for the error that the released version has for settings that it cannot read.
func requireUnreadable(t *testing.T, reply testkit.Response, what string) {
	t.Helper()
	require.Len(t, reply.Errors, 1, "%s gave %s", what, reply.Data)
	require.Equal(t, "INTERNAL", reply.Errors[0].Extensions.Code, what)
}

func TestModerationThatFormatOneCanHoldIsNoAddition(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	released := serveReleased(t, store).Client
	released.Mutate(plainStart...)
	current := store.Serve(t, "--scoped-key", "support:moderation:support-0123456789", "--webhook-url", released.URL, "--webhook-secret", "whsec_"+strings.Repeat("A", 32))
	current.Mutate(
		`correctEntry(input: {leaderboardId: "b", userId: "bob", period: ALL_TIME, score: 7})`,
		`removeEntry(input: {leaderboardId: "b", userId: "ann", period: WEEKLY, at: "2025-03-04T10:00:00Z"})`,
		`setBanned(input: {leaderboardId: "b", userId: "cheat", banned: true})`,
		`setBanned(input: {leaderboardId: "b", userId: "cy", banned: false, reason: "cleared"})`,
		`setHidden(input: {leaderboardId: "b", userId: "cy", hidden: false})`,
		`updateLeaderboard(input: {id: "b", limits: {}, finalAfterSeconds: null})`)
	current.Must(`{ leaderboard(id: "b") { restrictions { nodes { score } } standings { results { rank } } } }`, nil)
	requireFormat(t, store, "1")
	require.Equal(t, "bob 7, ann 5", ranking(released, "b"))

	current.With("support-0123456789").Mutate(`setBanned(input: {leaderboardId: "b", userId: "cheat", banned: true})`)
	requireFormat(t, store, "2")
}
