package webhook_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestTheMessageAndItsSignature(t *testing.T) {
	const id = `}{a:b "é" <c>`
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		r := startReceiver(t, inTurn())
		server, vars := store.Serve(t, r.flags...), testkit.Vars{"id": id}
		server.Must(`mutation($id: ID!) {
			createLeaderboard(input: {id: $id, operator: BEST, order: LOWEST_FIRST, ties: SHARED, startsAt: "2024-01-01T00:00:00Z",
				tiebreakers: {name: "laps", order: HIGHEST_FIRST}, finalAfterSeconds: 1}) { __typename }
			submitScores(inputs: [
				{leaderboardId: $id, userId: "ada", score: 0.1, tiebreakers: 3, segments: "DE", metadata: "m"}
				{leaderboardId: $id, userId: $id, score: 0.1, tiebreakers: 3}
				{leaderboardId: $id, userId: "cy", score: 9007199254740991, tiebreakers: -0.000001}
				{leaderboardId: $id, userId: "cheat", score: 0, tiebreakers: 0}
			]) { __typename }
			setHidden(input: {leaderboardId: $id, userId: "cheat", hidden: true}) { __typename }
		}`, vars)
		ends := server.EndSoon(id)

		got := r.awaitAttempts(id, 1)[0]
		require.False(t, got.at.Before(ends.Add(time.Second)))
		read := server.Must(`query($id: ID!) { leaderboard(id: $id) { standings { id endsAt finalAt } } }`, vars)
		require.JSONEq(t, fmt.Sprintf(`{"type": "standings.final", "timestamp": %[2]s, "data": {
			"leaderboardId": %[1]q, "standingsId": %[3]s, "period": "ALL_TIME", "startsAt": "2024-01-01T00:00:00.000Z", "endsAt": %[4]s, "totalCount": 3,
			"results": [
				{"userId": "ada", "rank": 1, "position": 1, "score": 0.1, "tiebreakers": [3], "tier": null, "nextTier": null},
				{"userId": %[1]q, "rank": 1, "position": 2, "score": 0.1, "tiebreakers": [3], "tier": null, "nextTier": null},
				{"userId": "cy", "rank": 3, "position": 3, "score": 9007199254740991, "tiebreakers": [-0.000001], "tier": null, "nextTier": null}],
			"withheldPositions": [], "teams": null}}`,
			id, read.At("leaderboard.standings.finalAt"), read.At("leaderboard.standings.id"), read.At("leaderboard.standings.endsAt")), got.body)
		require.Equal(t, "application/json", got.header.Get("Content-Type"))

		// The specification's own recipe, without the library.
		key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
		require.NoError(t, err)
		mac := hmac.New(sha256.New, key)
		mac.Write([]byte(got.id() + "." + got.header.Get("webhook-timestamp") + "." + got.body))
		require.Equal(t, "v1,"+base64.StdEncoding.EncodeToString(mac.Sum(nil)), got.header.Get("webhook-signature"))
	})
}

func TestTheMessageHasTheFirstHundredTeams(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		r := startReceiver(t, inTurn())
		server := store.Serve(t, r.flags...)
		var inputs strings.Builder
		for i := range 120 {
			fmt.Fprintf(&inputs, `{leaderboardId: "cup", userId: "u%d", score: %d, segments: "t:%[1]d"}`, i, -i/2)
		}
		server.Mutate(`createLeaderboard(input: {id: "cup", operator: ADD, ties: SHARED, teamPrefix: "t:", finalAfterSeconds: 0})`,
			`submitScores(inputs: [`+inputs.String()+`])`)
		server.EndSoon("cup")
		body := r.awaitAttempts("cup", 1)[0].body
		require.Contains(t, body, `"teams":[{"teamId":"t:0","rank":1,"position":1,"score":0},{"teamId":"t:1","rank":1,"position":2,"score":0},`)
		require.Contains(t, body, `{"teamId":"t:99","rank":99,"position":100,"score":-49}]`)
	})
}

func TestEachAttemptHasTheFirstHundredPositionsAsTheyAreThen(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		r := startReceiver(t, answering(http.StatusServiceUnavailable))
		server := store.Hurried().Serve(t, r.flags...)
		open(server.Client, "cup")
		var inputs strings.Builder
		for i := range 120 {
			fmt.Fprintf(&inputs, `{leaderboardId: "cup", userId: "u%d", score: %d}`, i, -i)
		}
		server.Mutate(`submitScores(inputs: [` + inputs.String() + `])`)
		server.EndSoon("cup")
		first := r.awaitAttempts("cup", 1)[0]
		require.Len(t, first.Data.Results, 100)
		require.Contains(t, first.body, `{"userId":"ada","rank":1,"position":1,"score":9,"tiebreakers":[],"tier":null,"nextTier":null}`)

		server.Mutate(`eraseUser(userId: "ada")`, `setHidden(input: {leaderboardId: "cup", userId: "u0", hidden: true})`)
		count := len(r.about("cup")) + 2 // one may be on its way
		later := r.awaitAttempts("cup", count)[count-1]
		require.Regexp(t, `^2 bob, 4 u1, .*, 100 u97$`, later.winners())
		require.Equal(t, 122, later.Data.TotalCount)
		require.Equal(t, first.id(), later.id())
	})
}

func TestAMessageNamesThePositionsOfWinnersWhoAreHidden(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		r := startReceiver(t, answering(http.StatusServiceUnavailable))
		server := store.Hurried().Serve(t, r.flags...)
		open(server.Client, "cup")
		server.Mutate(`submitScores(inputs: [{leaderboardId: "cup", userId: "cy", score: 5}, {leaderboardId: "cup", userId: "di", score: 3}])`)
		testkit.AwaitTime(server.EndSoon("cup"))
		after := func(mutations ...string) attempt {
			server.Mutate(mutations...)
			count := len(r.about("cup")) + 2 // one may be on its way
			return r.awaitAttempts("cup", count)[count-1]
		}

		got := after(`setHidden(input: {leaderboardId: "cup", userId: "ada", hidden: true})`, `eraseUser(userId: "cy")`)
		require.Equal(t, "2 bob, 4 di", got.winners())
		require.Contains(t, got.body, `"withheldPositions":[1]`, "an erased user's position is lost, not withheld")
		require.NotContains(t, got.body, `"ada"`)

		got = after(`setHidden(input: {leaderboardId: "cup", userId: "ada", hidden: false})`)
		require.Equal(t, "1 ada, 2 bob, 4 di", got.winners())
		require.Contains(t, got.body, `"withheldPositions":[]`)
	})
}

func TestEachStandingsHasItsOwnID(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		r := startReceiver(t, inTurn())
		server := store.Hurried().Serve(t, r.flags...)
		for round := 1; round <= 2; round++ {
			server.Mutate(`createLeaderboard(input: {id: "cup", operator: ADD, periods: [WEEKLY, ALL_TIME], finalAfterSeconds: 0,
				league: {tiers: ["low", "high"], size: 2, promote: 1, demote: 1}})`, `submitScore(input: {leaderboardId: "cup", userId: "ada", score: 1})`)
			server.EndSoon("cup")
			r.awaitAttempts("cup", 2*round)
			server.Mutate(`deleteLeaderboard(id: "cup")`)
		}
		r.drain(server.Client)

		var periods []string
		ids := map[string]bool{}
		for _, each := range r.about("cup") {
			periods, ids[each.id()] = append(periods, each.Data.Period), true
			require.Equal(t, "1 ada", each.winners())
		}
		require.ElementsMatch(t, []string{"WEEKLY", "WEEKLY", "ALL_TIME", "ALL_TIME"}, periods)
		require.Len(t, ids, 4)
	})
}

func TestEachOfSeveralSecretsSigns(t *testing.T) {
	t.Parallel()
	r, other := startReceiver(t, inTurn()), "whsec_"+strings.Repeat("B", 32)
	hold(testkit.Embedded(t).Serve(t, append([]string{"--webhook-secret", other}, r.flags...)...).Client, "cup")
	got := r.awaitAttempts("cup", 1)[0] // which the receiver has verified with its own secret
	verifier, err := standardwebhooks.NewWebhook(other)
	require.NoError(t, err)
	require.NoError(t, verifier.Verify([]byte(got.body), got.header))
}

func TestBadFlagsStopTheStartAndAreNotShown(t *testing.T) {
	t.Parallel()
	const url = "http://127.0.0.1:1/private"
	for _, c := range []struct{ url, secret, message string }{
		{url, "", "each need the other"},
		{"", secret, "each need the other"},
		{"example.test/private", secret, "must be an http or https URL"},
		{"ftp://example.test/private", secret, "must be an http or https URL"},
		{"http://%private", secret, "must be an http or https URL"},
		{url, strings.TrimPrefix(secret, "whsec_"), "must be whsec_"},
		{url, "whsec_private!", "must be whsec_"},
		{url, secret + ",private", "must be whsec_"},
		{url, "whsec_privateA", "at least 24 bytes"},
	} {
		code, _, stderr := testkit.Run(t, "", "--listen", "127.0.0.1:0", "--data-dir", t.TempDir(), "--webhook-url="+c.url, "--webhook-secret="+c.secret)
		require.Equal(t, 1, code, stderr)
		require.Contains(t, stderr, c.message)
		require.NotContains(t, stderr, "private")
		require.NotContains(t, stderr, secret[6:20])
	}
}
