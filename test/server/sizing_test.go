package server_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const createSizedBoards = `mutation {
	arena: createLeaderboard(input: {id: "arena", operator: ADD}) { __typename }
	race: createLeaderboard(input: {id: "race", operator: ADD, ties: SHARED, tiebreakers: [{name: "a", order: LOWEST_FIRST}]}) { __typename }
	table: createLeaderboard(input: {id: "table", operator: ADD, tiebreakers: [
		{name: "a", order: LOWEST_FIRST}, {name: "b", order: LOWEST_FIRST}, {name: "c", order: LOWEST_FIRST}]}) { __typename }
	teams: createLeaderboard(input: {id: "teams", operator: ADD, teamPrefix: "guild:"}) { __typename }
	league: createLeaderboard(input: {id: "league", operator: ADD, periods: [WEEKLY],
		league: {tiers: ["bronze", "silver", "gold"], size: 30, promote: 5, demote: 5}}) { __typename }
}`

// BenchmarkBytes gives the sizes in docs/operations.md: how much Redis's
// used_memory grows for each of 100,000 views, profiles or scores, with 12-byte ids.
func BenchmarkBytes(b *testing.B) {
	const (
		count, batch = 100_000, 1000
		views        = `mutation($in: [RecordViewInput!]!) { recordViews(inputs: $in) { __typename } }`
		scores       = `mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { __typename } }`
		profiles     = `mutation($in: [UpdateProfileInput!]!) { updateProfiles(inputs: $in) { __typename } }`
	)
	id := func(kind string, n int) string { return fmt.Sprintf("%s-%07d", kind, n) }
	viewsOf := func(each int) func(int) testkit.Vars {
		return func(i int) testkit.Vars {
			return testkit.Vars{"userId": id("user", i/each), "itemId": id("item", i), "viewedAt": time.Now().Add(-rand.N(time.Hour))}
		}
	}
	metadata := strings.Repeat("m", 64)
	entryOn := func(board string, more func(int) testkit.Vars) func(int) testkit.Vars {
		return func(i int) testkit.Vars {
			input := more(i)
			input["leaderboardId"], input["userId"], input["score"] = board, id("user", i), i
			return input
		}
	}
	with := func(name string, value any) func(int) testkit.Vars {
		return func(int) testkit.Vars { return testkit.Vars{name: value} }
	}
	for _, c := range []struct {
		name, mutation string
		input          func(int) testkit.Vars
		settings       []string
	}{
		{"view/20", views, viewsOf(20), nil},
		{"view/100", views, viewsOf(100), nil},
		{"view/1000", views, viewsOf(1000), nil},
		{"view/1000/compact", views, viewsOf(1000), []string{"--zset-max-listpack-entries", "1024"}},
		{"view/100/metadata", views, func(i int) testkit.Vars {
			view := viewsOf(100)(i)
			view["metadata"] = metadata
			return view
		}, nil},
		{"entry", scores, entryOn("arena", with("metadata", nil)), nil},
		{"entry/metadata", scores, entryOn("arena", with("metadata", metadata)), nil},
		{"entry/tiebreaker", scores, entryOn("race", with("tiebreakers", []int{1})), nil},
		{"entry/tiebreakers", scores, entryOn("table", with("tiebreakers", []int{1, 2, 3})), nil},
		{"entry/segment", scores, entryOn("arena", with("segments", []string{"country:DE"})), nil},
		{"entry/segments", scores, entryOn("arena", with("segments", []string{"country:DE", "guild:1234", "league:red", "device:ios"})), nil},
		{"entry/team", scores, entryOn("teams", with("segments", []string{"guild:1234"})), nil},
		{"entry/own team", scores, entryOn("teams", func(i int) testkit.Vars { return testkit.Vars{"segments": fmt.Sprintf("guild:%06d", i)} }), nil},
		{"entry/league", scores, entryOn("league", with("metadata", nil)), nil},
		{"receipt", scores, func(i int) testkit.Vars {
			return testkit.Vars{"leaderboardId": "arena", "userId": id("user", 0), "score": 1, "idempotencyKey": id("key", i)}
		}, nil},
		{"hidden", `mutation($in: [UpdateItemInput!]!) { updateItems(inputs: $in) { __typename } }`, func(i int) testkit.Vars {
			return testkit.Vars{"itemId": id("item", i), "hidden": true}
		}, nil},
		{"profile", profiles, func(i int) testkit.Vars {
			return testkit.Vars{"userId": id("user", i), "name": id("name", i), "avatarUrl": "https://cdn.example.com/avatars/" + id("user", i) + ".png"}
		}, nil},
	} {
		b.Run(c.name, func(b *testing.B) {
			redis := testkit.StartRedis(b, c.settings...)
			server := redis.Store().Serve(b, "--key-prefix", "topmost")
			server.Must(createSizedBoards, nil)
			used := func() int { return usedMemory(b, redis) }
			var before int
			// The first batch loads the scripts and opens the connections.
			for start := -batch; start < count; start += batch {
				if start == 0 {
					before = used()
				}
				inputs := make([]testkit.Vars, batch)
				for i := range inputs {
					inputs[i] = c.input(batch + start + i)
				}
				server.Must(c.mutation, testkit.Vars{"in": inputs})
			}
			b.ReportMetric(float64(used()-before)/count, "B/each")
			if tiers := redis.Client.Keys(b.Context(), "*:tiers").Val(); len(tiers) > 0 {
				withTiers := used()
				require.NoError(b, redis.Client.Del(b.Context(), tiers...).Err())
				b.ReportMetric(float64(withTiers-used())/(count+batch), "B/tier")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func usedMemory(b *testing.B, redis *testkit.Redis) int {
	bytes, err := strconv.Atoi(redis.Client.InfoMap(b.Context(), "memory").Item("Memory", "used_memory"))
	require.NoError(b, err)
	return bytes
}

// BenchmarkBytesOfGuests is BenchmarkBytes for each of 2,000 guests. The flood is ten times as many of the worst, at that limit.
func BenchmarkBytesOfGuests(b *testing.B) {
	const limit = 2000
	viewing := func(views, idBytes int, metadata any) func(testkit.Client, testkit.Guest) {
		inputs := make([]testkit.Vars, views)
		for i := range inputs {
			inputs[i] = testkit.Vars{"itemId": fmt.Sprintf("%0*d", idBytes, views-1-i), "metadata": metadata}
		}
		return func(_ testkit.Client, guest testkit.Guest) {
			guest.Must(`mutation($in: [RecordViewInput!]!) { recordViews(inputs: $in) { __typename } }`, testkit.Vars{"in": inputs})
		}
	}
	// The views past the capacity make Redis's tables as large as they get.
	overfill := viewing(130, 128, strings.Repeat("m", 128))
	// A second view makes each item's metadata keep a time of its own.
	reopen := viewing(100, 128, nil)
	marking := []string{`clearHistory(input: {})`}
	for i := range 10 {
		marking = append(marking, fmt.Sprintf(`clearHistory(input: {since: "2025-01-01T00:00:00Z", until: "2025-02-%02dT00:00:00Z"})`, i+1))
	}
	marking = append(marking, `removeViews(input: {itemIds: `+fmt.Sprint(rand.Perm(100))+`})`)
	worst := func(key testkit.Client, guest testkit.Guest) {
		guest.Mutate(marking...)
		overfill(key, guest)
		reopen(key, guest)
		guest.Must(`mutation { setHistoryPaused(input: {paused: true}) { __typename } }`, nil)
	}
	for _, c := range []struct {
		name   string
		guests int
		act    func(key testkit.Client, guest testkit.Guest)
	}{
		{"usual", limit, viewing(10, 12, nil)},
		{"worst", limit, worst},
		{"flood", 10 * limit, worst},
		{"claimed", limit, func(key testkit.Client, guest testkit.Guest) {
			key.Must(`mutation($token: String!) { claimGuest(guestToken: $token, userId: "ann") { __typename } }`, testkit.Vars{"token": guest.Credential})
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			redis := testkit.StartRedis(b)
			server := redis.Store().Serve(b, "--key-prefix", "topmost", "--guest-secret", testkit.GuestSecret, "--max-guests", strconv.Itoa(limit))
			var before int
			for i := -1; i < c.guests; i++ {
				if i == 0 {
					before = usedMemory(b, redis)
				}
				// The key is not held to an address's sessions.
				token := testkit.Get[string](b, server.Must(`mutation { startGuestSession { token } }`, nil), "startGuestSession.token")
				c.act(server.Client, testkit.Guest{Client: server.With(token)})
			}
			b.ReportMetric(float64(usedMemory(b, redis)-before)/limit, "B/each")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkBytesOfOwnSegments is BenchmarkBytes for setSegments, which takes one user at a time.
func BenchmarkBytesOfOwnSegments(b *testing.B) {
	const count, batch = 100_000, 100
	redis := testkit.StartRedis(b)
	server := redis.Store().Serve(b, "--key-prefix", "topmost")
	server.Must(createSizedBoards, nil)
	var before int
	for start := -batch; start < count; start += batch {
		if start == 0 {
			before = usedMemory(b, redis)
		}
		fields := make([]string, batch)
		for i := range fields {
			fields[i] = fmt.Sprintf(`setSegments(input: {leaderboardId: "arena", userId: "user-%07d", segments: "country:DE"})`, batch+start+i)
		}
		server.Mutate(fields...)
	}
	b.ReportMetric(float64(usedMemory(b, redis)-before)/count, "B/each")
	b.ReportMetric(0, "ns/op")
}
