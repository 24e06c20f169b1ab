package upgrade_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// releasedRule is what the released manual told operators to set.
const releasedRule = "on >PASSWORD ~topmost:* &topmost:* +@string +@hash +@set +@sortedset " +
	"+exists +del +unlink +persist +pexpireat +eval +evalsha +time +ping +publish +subscribe +unsubscribe"

const readEverything = `{
	leaderboards(prefix: "b", first: 5) { nodes { id } }
	leaderboardsById(ids: ["b", "missing"]) {
		tier(userId: "ann")
		standings(at: "2025-03-04T10:00:00Z") { cohort(userId: "ann") { entries { rank } } cohorts { promotedCount demotedCount } ...lists }
		segment: standings(period: ALL_TIME, segment: "DE") { ...lists }
	}
}
fragment lists on Standings {
	totalCount top { rank tiebreakers segments } around(userId: "bob") { rank } among(userIds: ["ann"]) { rank }
	entries(last: 1) { nodes { rank } } ahead(userId: "bob") { rank } rankOf(score: 3, tiebreakers: [1])
}`

func startWithReleasedRule(t *testing.T) (*testkit.Redis, *testkit.Store) {
	node := testkit.StartRedis(t, "--acl-pubsub-default", "resetchannels") // the default from Redis 7 on
	require.NoError(t, node.Client.ACLSetUser(t.Context(), "topmost", strings.Fields(releasedRule)...).Err())
	return node, &testkit.Store{Flags: []string{"--redis-url", "redis://topmost:PASSWORD@" + node.Addr, "--accept-data-loss"}}
}

func TestTheReleasedACLRuleWithScanAllowsAMigrationAndEveryFeature(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile(repository + "/docs/redis.md")
	require.NoError(t, err)
	// Only Redis 6.2 needs resetchannels, which grants nothing.
	require.Contains(t, strings.Replace(string(manual), " resetchannels &", " &", 1), "ACL SETUSER topmost "+releasedRule+" +wait +info +scan\n")
	node, store := startWithReleasedRule(t)

	releases[1].with(t, store, func(old testkit.Client) { old.Mutate(create("plain", "")) })
	code, _, refusal := testkit.Run(t, "", append([]string{"--listen", "127.0.0.1:0", "--open"}, store.Flags...)...)
	require.Equal(t, 1, code)
	require.Contains(t, refusal, "'scan'")
	// The refusal came before any write, so the release still starts.
	releases[1].with(t, store, func(old testkit.Client) { old.Mutate(submit("plain", "bob", "score: 2")) })
	require.NoError(t, node.Client.ACLLogReset(t.Context()).Err())
	require.NoError(t, node.Client.ACLSetUser(t.Context(), "topmost", "+scan").Err())
	server := store.Serve(t)
	const settings = `endsAt: "2200-01-01T00:00:00Z", tiebreakers: [{name: "penalty", order: LOWEST_FIRST}], limits: {min: 0, perMinute: 100},
		league: {tiers: ["bronze", "silver"], size: 2, promote: 1, demote: 1}`
	server.Mutate(submit("plain", "ann", `score: 1, segments: ["DE"]`), create("b", settings))
	live := server.Subscribe(t, testkit.SSE, `subscription { standings(leaderboardId: "b", period: ALL_TIME, segment: "DE") { totalCount } }`, nil)
	live.Until("standings.totalCount", "0")
	for _, user := range []string{"ann", "bob", "cy"} {
		server.Mutate(submit("b", user, `score: 3, tiebreakers: [1], segments: ["DE", "guild"], idempotencyKey: "k"`))
	}
	live.Until("standings.totalCount", "3")
	reply := server.Must(`mutation { `+submit("b", "cy", `score: 1, tiebreakers: [0], segments: ["FR"]`)+` { overtaken { rank } } }`, nil)
	require.JSONEq(t, `[{"rank": 2}, {"rank": 2}]`, reply.At("submitScore.overtaken"))
	require.Equal(t, `"silver"`, server.Must(readEverything, nil).At("leaderboardsById.0.tier"))
	server.Mutate(
		`submitScore(input: {leaderboardId: "b", userId: "ann", score: 1, tiebreakers: [0]})`,
		`updateLeaderboard(input: {id: "b", retentionSeconds: 2147483647})`,
		`removeEntry(input: {leaderboardId: "b", userId: "bob"})`,
		`eraseUser(userId: "cy")`,
	)

	export := store.MustRun(t, "", "export", "-")
	server.Mutate(`deleteLeaderboard(id: "b")`)
	store.MustRun(t, export, "import", "-")
	require.Equal(t, "ann 4", ranking(server.Client, "b"))
	requireNoDenials(t, node)
}

func requireNoDenials(t *testing.T, node *testkit.Redis) {
	require.Contains(t, node.Client.ClientList(t.Context()).Val(), "user=topmost")
	denials, err := node.Client.ACLLog(t.Context(), 100).Result()
	require.NoError(t, err)
	for _, denied := range denials {
		command, _, _ := strings.Cut(denied.Object, "|") // Redis 6.2 logs no subcommand
		require.Contains(t, []string{"client", "info", "config", "wait"}, command, "only what the server can do without")
	}
}

func TestTheReleasedACLRuleAllowsAPrizeEvent(t *testing.T) {
	t.Parallel()
	var attempts atomic.Int32
	delivered := make(chan struct{})
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		switch attempts.Add(1) {
		case 1:
			w.WriteHeader(http.StatusInternalServerError)
		case 2:
			close(delivered)
		}
	}))
	defer receiver.Close()
	node, store := startWithReleasedRule(t)
	server := store.Serve(t, "--webhook-url", receiver.URL, "--webhook-secret", "whsec_"+strings.Repeat("A", 32))
	server.Mutate(
		`createLeaderboard(input: {id: "b", operator: ADD, endsAt: "2025-04-01T00:00:00Z", limits: {perMinute: 9}})`,
		submit("b", "ann", "score: 1"), submit("b", "bob", "score: 2"),
		`correctEntry(input: {leaderboardId: "b", userId: "cy", score: 3})`,
		`setHidden(input: {leaderboardId: "b", userId: "bob", hidden: true})`,
		`setBanned(input: {leaderboardId: "b", userId: "bob", banned: true, reason: "bot"})`)
	// Only standings that become final from now on are announced. They do so in a second or two.
	wait := int(time.Since(time.Date(2025, 4, 1, 0, 0, 0, 0, time.UTC)).Seconds()) + 2
	server.Mutate(fmt.Sprintf(`updateLeaderboard(input: {id: "b", finalAfterSeconds: %d})`, wait))
	select {
	case <-delivered:
	case <-time.After(testkit.Patience):
		require.FailNow(t, "the results were not announced")
	}

	server.Mutate(`eraseUser(userId: "cy")`, `setHidden(input: {leaderboardId: "b", userId: "bob", hidden: false})`)
	require.JSONEq(t, `{"restrictions": {"nodes": [{"score": 2}]}, "standings": {"results": [{"rank": 2}]}}`,
		server.Must(`{ leaderboard(id: "b") { restrictions { nodes { score } } standings { results { rank } } } }`, nil).At("leaderboard"))
	requireNoDenials(t, node)
}
