package behaviour_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// momentFragments select standings in every way. The user "last" is always last, and "top" holds everybody.
const momentFragments = `
	fragment moment on Standings {
		totalCount
		top(first: 30) { ...row }
		podium: top(first: 1, viewerId: "last") { ...row }
		entry(userId: "last") { ...row }
		... on Standings { around(userId: "last", above: 1, below: 1) { ...row } }
		among(userIds: ["p0", "p1", "p2", "p3", "last"]) { ...row }
		entries(first: 30) { nodes { ...row } }
	}
	fragment row on Entry { rank position score user { id } }`

func requireOneMoment(t *testing.T, reply testkit.Response, path string) {
	t.Helper()
	require.Empty(t, reply.Errors)
	got := testkit.Get[struct {
		TotalCount                 int
		Top, Podium, Around, Among boardRows
		Entry                      *boardRow
		Entries                    struct{ Nodes boardRows }
	}](t, reply, path)
	all := got.Top
	require.Equal(t, len(all), got.TotalCount, "totalCount")
	last := all[len(all)-1]
	friends := slices.DeleteFunc(slices.Clone(all), func(row boardRow) bool {
		return !slices.Contains([]string{"p0", "p1", "p2", "p3", "last"}, row.User.ID)
	})
	require.Equal(t, boardRows{all[0], last}.String(), got.Podium.String(), "another top")
	require.Equal(t, last.String(), got.Entry.String(), "entry")
	require.Equal(t, all[len(all)-3:].String(), got.Around.String(), "around")
	require.Equal(t, friends.String(), got.Among.String(), "among")
	require.Equal(t, all.String(), got.Entries.Nodes.String(), "entries")
}

// eachChurningBoard runs a test while users enter, move on and leave the leaderboard "churn".
func eachChurningBoard(t *testing.T, test func(*testing.T, testkit.Client)) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		servers := boardServers(t, store)
		newBoard(servers[0], "churn", testkit.Vars{"operator": "SET", "ties": "DENSE"}).play("a=10 b=20 last=-1")
		ctx, stop := context.WithCancel(t.Context())
		var writers sync.WaitGroup
		defer writers.Wait()
		defer stop()
		for i, server := range servers {
			writers.Go(func() { churnBoard(ctx, t, server, rand.New(rand.NewPCG(1, uint64(i)))) })
		}
		test(t, servers[0])
	})
}

func churnBoard(ctx context.Context, t *testing.T, server testkit.Client, random *rand.Rand) {
	for ctx.Err() == nil {
		reply, err := server.Try(`mutation($comes: ID!, $score: Float!, $goes: ID!) {
			submitScore(input: {leaderboardId: "churn", userId: $comes, score: $score}) { changed }
			removeEntry(input: {leaderboardId: "churn", userId: $goes}) { removedCount }
		}`, testkit.Vars{"comes": fmt.Sprint("p", random.IntN(12)), "score": random.IntN(30), "goes": fmt.Sprint("p", random.IntN(12))})
		if !assert.NoError(t, err) || !assert.Empty(t, reply.Errors) {
			return
		}
	}
}

func TestStandingsInAQueryAreOfOneMoment(t *testing.T) {
	eachChurningBoard(t, func(t *testing.T, client testkit.Client) {
		for range 25 {
			reply := client.Post(`{
				leaderboard(id: "churn") { standings { ...moment } }
				leaderboards(first: 1) { nodes { standings { ...moment } } }
			}`+momentFragments, nil)
			requireOneMoment(t, reply, "leaderboard.standings")
			requireOneMoment(t, reply, "leaderboards.nodes.0.standings")
		}
	})
}

func TestStandingsInAPayloadAreOfOneMoment(t *testing.T) {
	eachChurningBoard(t, func(t *testing.T, client testkit.Client) {
		for range 12 {
			reply := client.Post(`mutation {
				one: submitScore(input: {leaderboardId: "churn", userId: "a", score: 11}) { leaderboard { standings { ...moment } } }
				many: submitScores(inputs: [{leaderboardId: "churn", userId: "a", score: 12}]) { leaderboard { standings { ...moment } } }
				ban: setBanned(input: {leaderboardId: "churn", userId: "cheat", banned: true}) { leaderboard { standings { ...moment } } }
			}`+momentFragments, nil)
			for _, payload := range []string{"one", "many.0", "ban"} {
				requireOneMoment(t, reply, payload+".leaderboard.standings")
			}
		}
	})
}

func TestAliasesOfTheSameStandingsAreOfOneMoment(t *testing.T) {
	const aliases = `
		fragment aliases on Leaderboard {
			a: standings { ...moment } b: standings(period: ALL_TIME) { ...moment } c: standings { ...moment }
		}` + momentFragments
	requireEqual := func(t *testing.T, reply testkit.Response, leaderboards ...string) {
		want := reply.At(leaderboards[0] + ".a")
		requireOneMoment(t, reply, leaderboards[0]+".a")
		for _, path := range leaderboards {
			for _, alias := range []string{".a", ".b", ".c"} {
				require.Equal(t, want, reply.At(path+alias), path+alias)
			}
		}
	}
	eachChurningBoard(t, func(t *testing.T, client testkit.Client) {
		for range 25 {
			read := client.Must(`{
				leaderboard(id: "churn") { ...aliases }
				leaderboards(first: 1) { nodes { ...aliases } edges { node { ...aliases } } }
			}`+aliases, nil)
			requireEqual(t, read, "leaderboard")
			requireEqual(t, read, "leaderboards.nodes.0", "leaderboards.edges.0.node")

			written := client.Must(`mutation {
				submitScore(input: {leaderboardId: "churn", userId: "a", score: 11}) { leaderboard { ...aliases } again: leaderboard { ...aliases } }
			}`+aliases, nil)
			requireEqual(t, written, "submitScore.leaderboard", "submitScore.again")
		}
	})
}

func TestEachPayloadShowsItsOwnWrite(t *testing.T) {
	t.Parallel()
	server := testkit.Embedded(t).Serve(t)
	newBoard(server.Client, "b")
	reply := server.Must(`mutation {
		first: submitScore(input: {leaderboardId: "b", userId: "ann", score: 1}) { ...count }
		second: submitScore(input: {leaderboardId: "b", userId: "bob", score: 1}) { ...count }
	} fragment count on SubmitScorePayload { leaderboard { standings { totalCount } } }`, nil)
	require.Equal(t, "1", reply.At("first.leaderboard.standings.totalCount"))
	require.Equal(t, "2", reply.At("second.leaderboard.standings.totalCount"))
}

func TestStandingsInAnEventAreOfOneMoment(t *testing.T) {
	eachChurningBoard(t, func(t *testing.T, client testkit.Client) {
		var subscriptions []*testkit.Subscription
		for _, transport := range slices.Repeat(testkit.Transports, 3) {
			subscriptions = append(subscriptions,
				client.Subscribe(t, transport, `subscription { standings(leaderboardId: "churn") { ...moment } }`+momentFragments, nil))
		}
		for _, subscription := range slices.Repeat(subscriptions, 4) {
			requireOneMoment(t, subscription.Next(), "standings")
		}
	})
}
