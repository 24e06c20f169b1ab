package behaviour_test

import (
	"cmp"
	"fmt"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestDemoIsAddedOnceAndSurvivesARestart(t *testing.T) {
	const everything = `{
		leaderboards { nodes { id standings { totalCount top(viewerId: "u87") { rank score reachedAt isViewer user { id name avatarUrl } } } } }
		history(userId: "u87") { totalCount views { nodes { itemId viewedAt item { title } } } }
	}`
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t, "--demo")
		server.Must(`mutation {
			deleteLeaderboard(id: "speedrun") { deletedId }
			recordView(input: {userId: "u87", itemId: "p9"}) { view { itemId } }
		}`, nil)
		before := server.Must(everything, nil)
		require.Equal(t, "87", before.At("leaderboards.nodes.0.standings.top.50.rank"))
		require.Equal(t, `"Amber Otter"`, before.At("leaderboards.nodes.0.standings.top.0.user.name"))
		require.Equal(t, `"p9"`, before.At("history.views.nodes.0.itemId"))
		require.Equal(t, "45", before.At("history.totalCount"))

		require.Zero(t, server.Stop())
		require.JSONEq(t, string(before.Data), string(store.Serve(t, "--demo").Must(everything, nil).Data))
	})
}

// demoCompetitions reads the rally, both weeks of the league and both seasons, without their times.
func demoCompetitions(t *testing.T, client testkit.Client) testkit.Response {
	t.Helper()
	// A new week may have begun since the data was added.
	latest := client.Must(`{ leaderboard(id: "league") { standings(period: ALL_TIME) { entry(userId: "u87") { reachedAt } } } }`, nil)
	return client.Must(`query($at: DateTime) {
		rally: leaderboard(id: "rally") {
			world: standings { top { ...row } }
			germany: standings(segment: "country:DE") { totalCount entry(userId: "u87") { ...row } }
		}
		league: leaderboard(id: "league") {
			last: standings(at: $at, periodsAgo: 1) { ...week }
			this: standings(at: $at) { ...week }
			total: standings(period: ALL_TIME) { top { ...row } }
		}
		season: leaderboard(id: "season") {
			last: standings(at: $at, periodsAgo: 1) { ...season }
			this: standings(at: $at) { ...season }
		}
	}
	fragment week on Standings { totalCount cohort(userId: "u87") { tier entries { ...row } } }
	fragment season on Standings { finalCount teamCount teams { score team { id name } } entry(userId: "u87") { ...row } }
	fragment row on Entry { rank score tiebreakers segments user { id } }`,
		testkit.Vars{"at": testkit.Get[string](t, latest, "leaderboard.standings.entry.reachedAt")})
}

func TestDemoHasARaceCountriesALeagueAndGuilds(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		reply := demoCompetitions(t, store.Serve(t, "--demo").Client)
		for path, want := range map[string]string{
			"rally.world.top.0.score": "92", "rally.world.top.0.tiebreakers": "[0]",
			"rally.world.top.1.score": "92", "rally.world.top.1.tiebreakers": "[1]",
			"rally.germany.totalCount": "8", "rally.germany.entry.segments": `["country:DE"]`,
			"league.last.totalCount": "40", "league.last.cohort.tier": `"Bronze"`, "league.last.cohort.entries.0.user.id": `"u87"`,
			"league.this.totalCount": "40", "league.this.cohort.tier": `"Silver"`,
			"season.last.finalCount": "40", "season.last.teamCount": "7", "season.this.finalCount": "null", "season.this.teamCount": "7",
			"season.this.entry.segments": `["country:DE","guild:3"]`,
			"season.this.teams.0":        `{"score":6875,"team":{"id":"guild:3","name":"Crimson Harbour"}}`,
		} {
			require.Equal(t, want, reply.At(path), path)
		}
	})
}

func TestDemoCampaignHasCountriesAndYesterdaysWinners(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t, "--demo")
		require.Equal(t, "20", server.Must(`{ leaderboard(id: "campaign") {
			standings(period: ALL_TIME, segment: "country:DE") { totalCount }
		} }`, nil).At("leaderboard.standings.totalCount"))

		// Yesterday is not final in the first seconds of today.
		yesterday := server.Must(`{ now leaderboard(id: "campaign") {
			standings(periodsAgo: 1) { finalAt results(first: 3) { rank } }
		} }`, nil)
		now, finalAt := testkit.Get[time.Time](t, yesterday, "now"), testkit.Get[time.Time](t, yesterday, "leaderboard.standings.finalAt")
		require.Less(t, finalAt.Sub(now), time.Minute)
		if now.Sub(finalAt) > time.Second {
			require.Equal(t, "3", yesterday.At("leaderboard.standings.results.2.rank"))
		}
	})
}

func TestDemoHasAWeekOfStepsWithArrows(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t, "--demo")
		rows := testkit.Get[[]struct{ Rank, RankYesterday int }](t, server.Must(`{
			leaderboard(id: "steps") { standings { top { rank rankYesterday } } }
		}`, nil), "leaderboard.standings.top")
		require.Len(t, rows, 20)
		directions := map[int]bool{}
		for _, row := range rows {
			require.Positive(t, row.RankYesterday)
			directions[cmp.Compare(row.Rank, row.RankYesterday)] = true
		}
		require.Len(t, directions, 3, "some rise, some fall and some stay")
		require.Equal(t, `["country:DE","guild:3"]`, server.As(t, "u87").Must(`{ leaderboard(id: "season") { segments } }`, nil).At("leaderboard.segments"))
	})
}

func TestAnEarlierDemoGainsWhatIsNewAndNothingThatWasDeleted(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t, "--demo")
		server.Mutate(`deleteLeaderboard(id: "steps")`, `deleteLeaderboard(id: "season")`, `deleteLeaderboard(id: "rally")`, `eraseUser(userId: "u87")`)
		require.Zero(t, server.Stop())
		store.Inspect(t, func(client redis.UniversalClient) {
			require.NoError(t, client.Set(t.Context(), store.Prefix+":demo", 1, 0).Err())
		})

		server = store.Serve(t, "--demo")
		require.JSONEq(t, `[null, {"standings": {"totalCount": 19}}, {"standings": {"totalCount": 39}}]`,
			server.Must(`{ leaderboardsById(ids: ["rally", "steps", "season"]) { standings { totalCount } } }`, nil).At("leaderboardsById"))
		require.Zero(t, server.Stop())
		// Among hundreds of receipts, a digest sometimes has these three characters by chance.
		digest := regexp.MustCompile(`:[\w-]{22}`)
		for name, key := range store.Dump(t) {
			require.NotContains(t, digest.ReplaceAllString(fmt.Sprint(name, " ", key.Contents), ""), "u87")
		}
	})
}

func TestServersThatStartTogetherAddOneDemo(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	var starting sync.WaitGroup
	for range 3 {
		starting.Go(func() {
			t.Run("server", func(t *testing.T) { require.Zero(t, store.Serve(t, "--demo").Stop()) })
		})
	}
	starting.Wait()
	alone := demoCompetitions(t, testkit.SharedRedis(t).Serve(t, "--demo").Client)
	require.JSONEq(t, string(alone.Data), string(demoCompetitions(t, store.Serve(t).Client).Data))
}
