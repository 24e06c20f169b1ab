package server_test

import (
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/cli"
	"github.com/topmost/topmost/internal/testkit"
)

// finalCrowd is last week's final standings of the leaderboard "b", in which ten players share each score.
type finalCrowd struct {
	*testing.B
	redis   *testkit.Redis
	store   *testkit.Store
	server  testkit.Client
	players int
}

func playerAt(position int) string { return fmt.Sprintf("user-%07d", position) }

func newFinalCrowd(b *testing.B, players int, settings string, details testkit.Vars) finalCrowd {
	c := finalCrowd{B: b, redis: testkit.StartRedis(b, "--slowlog-log-slower-than", "100", "--slowlog-max-len", "100000"), players: players}
	c.store = c.redis.Store()
	c.server = c.store.Serve(b).Client
	c.server.Mutate(`createLeaderboard(input: {id: "b", operator: ADD, periods: [WEEKLY], ` + settings + `})`)
	for from := 0; from < players; from += 500 {
		inputs := make([]testkit.Vars, 500)
		for i := range inputs {
			inputs[i] = testkit.Vars{"leaderboardId": "b", "userId": playerAt(from + i + 1), "score": (players - from - i - 1) / 10, "at": lastWeek}
			maps.Copy(inputs[i], details)
		}
		c.server.Must(`mutation($in: [SubmitScoreInput!]!) { submitScores(inputs: $in) { __typename } }`, testkit.Vars{"in": inputs})
	}
	c.server.Mutate(`updateLeaderboard(input: {id: "b", finalAfterSeconds: 0})`)
	return c
}

// longest reports the median, over some runs, of the longest time for which some work holds Redis.
func (c finalCrowd) longest(name string, runs int, work func()) {
	times := make([]time.Duration, runs)
	for run := range times {
		require.NoError(c, c.redis.Client.SlowLogReset(c.Context()).Err())
		work()
		for _, command := range c.redis.Client.SlowLogGet(c.Context(), -1).Val() {
			times[run] = max(times[run], command.Duration)
		}
	}
	slices.Sort(times)
	c.ReportMetric(times[runs/2].Seconds()*1000, "ms/"+name)
}

// reads measures the dearest reads that the limits allow, from the middle of the results on.
func (c finalCrowd) reads(name string) {
	var pages, singles string
	for i, size := range []int{1000, 1000, 1000, 490} {
		pages += fmt.Sprintf("p%d: results(first: %d, offset: %d) { rank } ", i, size, c.players/2+1000*i)
	}
	for i := range 250 {
		singles += fmt.Sprintf("r%d: result(userId: %q) { rank } ", i, playerAt(c.players/2+2*i+1))
	}
	c.longest("pages"+name, 5, func() { c.server.Must(`{ leaderboard(id: "b") { standings(periodsAgo: 1) { `+pages+` } } }`, nil) })
	c.longest("singles"+name, 5, func() { c.server.Must(`{ leaderboard(id: "b") { standings(periodsAgo: 1) { `+singles+` } } }`, nil) })
}

func (c finalCrowd) command(name string, args ...string) {
	c.longest(name, 1, func() {
		var errs testkit.Buffer
		require.Zero(c, cli.Run(c.Context(), slices.Concat(args, c.store.Flags), cli.Streams{Out: io.Discard, Err: &errs}), errs.String())
	})
}

// bytesOfResults counts the hash and the drift.
func (c finalCrowd) bytesOfResults() (bytes float64) {
	for _, pattern := range []string{"*:results", "*:drift"} {
		for _, key := range c.redis.Client.Keys(c.Context(), pattern).Val() {
			bytes += float64(c.redis.Client.MemoryUsage(c.Context(), key, 10_000).Val())
		}
	}
	return bytes
}

// BenchmarkResults gives the cost of the results of final standings, in docs/performance.md and docs/operations.md.
func BenchmarkResults(b *testing.B) {
	const gaps = 1745
	for _, kind := range []struct {
		name, settings string
		players        int
		details        testkit.Vars
	}{
		{"plain/100000", "ties: SHARED", 100_000, nil},
		{"plain/1000000", "ties: SHARED", 1_000_000, nil},
		{"full/20000", `ties: DENSE, tiebreakers: [{name: "a", order: LOWEST_FIRST}, {name: "b", order: LOWEST_FIRST}, {name: "c", order: LOWEST_FIRST}]`, 20_000,
			testkit.Vars{"tiebreakers": []int{1, 2, 3}, "segments": []string{"a", "b", "c", "d"}, "metadata": strings.Repeat("m", 1024)}},
	} {
		b.Run(kind.name, func(b *testing.B) {
			c := newFinalCrowd(b, kind.players, kind.settings, kind.details)
			c.longest("first", 1, func() { c.server.Must(`{ leaderboard(id: "b") { standings(periodsAgo: 1) { finalCount } } }`, nil) })
			b.ReportMetric(c.bytesOfResults(), "B/standings")
			c.reads("")

			eachOther := func(mutation string) {
				for i := range gaps {
					c.server.Mutate(fmt.Sprintf(mutation, playerAt(c.players/2+2*i+2)))
				}
			}
			c.longest("hiding", 1, func() { eachOther(`setHidden(input: {leaderboardId: "b", userId: %q, hidden: true})`) })
			eachOther(`setHidden(input: {leaderboardId: "b", userId: %q, hidden: false})`)
			b.ReportMetric(c.bytesOfResults()/gaps, "B/shown")
			c.reads("-shown")
			c.longest("erasure", 1, func() { eachOther(`eraseUser(userId: %q)`) })
			b.ReportMetric(c.bytesOfResults()/gaps, "B/erased")
			c.reads("-erased")

			backup := filepath.Join(b.TempDir(), "backup.jsonl")
			c.command("csv", "csv", "export", "b", "--results", "--periods-ago", "1")
			c.command("export", "export", backup)
			c.server.Mutate(`deleteLeaderboard(id: "b")`)
			c.command("import", "import", backup)
			b.ReportMetric(c.bytesOfResults()/float64(c.players), "B/imported")
			c.reads("-imported")
			c.longest("deletion", 1, func() { c.server.Mutate(`deleteLeaderboard(id: "b")`) })
			b.ReportMetric(0, "ns/op")
		})
	}
}
