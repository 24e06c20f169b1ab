package webhook_test

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/cli"
	"github.com/topmost/topmost/internal/testkit"
)

// importCrowd stores leaderboards 0, 1, 2…, with ten entries each, that become final within a second of a time.
// They are announced even if the import ends after that.
func importCrowd(t testing.TB, store *testkit.Store, boards int, final time.Time) {
	const entries = 10
	var file strings.Builder
	file.WriteString(`{"format":"topmost-export","version":2,"exportedAt":"2024-01-01T00:00:00Z"}` + "\n")
	for i := range boards {
		fmt.Fprintf(&file, `{"leaderboard":{"id":"%d","order":"HIGHEST_FIRST","operator":"ADD","ties":"SHARED","periods":["ALL_TIME"],"timeZone":"UTC",`+
			`"endsAt":%q,"finalAfterSeconds":0,"announcedUntil":"2024-01-01T00:00:00Z"}}`+"\n",
			i, final.Add(time.Duration(i%1000)*time.Millisecond).Truncate(time.Millisecond).Format(time.RFC3339Nano))
		for n := range entries {
			fmt.Fprintf(&file, `{"entry":{"leaderboardId":"%d","stretch":"ALL_TIME","userId":"u%d","score":%[2]d,"reachedAt":"2024-01-01T00:00:00Z","sequence":%[2]d}}`+"\n", i, n+1)
		}
	}
	fmt.Fprintf(&file, `{"end":{"records":%d}}`+"\n", boards*(1+entries))
	var output testkit.Buffer
	// The benchmark's largest crowd takes longer than testkit.Run allows.
	code := cli.Run(t.Context(), append([]string{"import", "-"}, store.Flags...), cli.Streams{In: strings.NewReader(file.String()), Out: &output, Err: &output})
	require.Zero(t, code, output.String())
}

// importTime is more than the import of a crowd usually takes.
func importTime(boards int) time.Duration { return time.Duration(boards) * 6 * time.Millisecond }

// The crowd is more than a page of the index, and several times what two servers look at or send at once.
func TestTwoServersAnnounceEachOfACrowdOnce(t *testing.T) {
	t.Parallel()
	const boards = 600
	r, store := startReceiver(t, inTurn()), testkit.StartRedis(t).Store()
	importCrowd(t, store, boards, time.Now().Add(-time.Minute))
	server := store.Spawn(t, r.flags...)
	store.Spawn(t, r.flags...)
	testkit.Await(t, "all announcements", func() bool { return r.heardOf() == boards })
	r.drain(server.Client)

	ids := map[string]bool{}
	for i := range boards {
		attempts := r.about(fmt.Sprint(i))
		require.Len(t, attempts, 1, i)
		require.Len(t, attempts[0].Data.Results, 10)
		ids[attempts[0].id()] = true
	}
	require.Len(t, ids, boards)
	require.Equal(t, []string{"{jobs}:announcements:opened", "{jobs}:finals:opened"}, store.Dump(t).Mentioning("{jobs}"))
}

func TestABoundedNumberAreSentAtOnce(t *testing.T) {
	t.Parallel()
	const boards, width = 200, 64
	answered := make(chan struct{})
	answer := sync.OnceFunc(func() { close(answered) })
	defer answer()
	r, store := startReceiver(t, func(attempt) int {
		<-answered
		return http.StatusOK
	}), testkit.SharedRedis(t)
	importCrowd(t, store, boards, time.Now().Add(-time.Minute))
	server := store.Spawn(t, r.flags...)
	testkit.Await(t, "a full queue", func() bool { return r.heardOf() >= width && server.Scrape()["topmost_webhook_waiting"] == boards })
	heard := r.heardOf()
	require.LessOrEqual(t, float64(heard), width+server.Scrape()[`topmost_webhook_attempts_total{result="failed"}`])
	answer()
	testkit.Await(t, "all announcements", func() bool { return r.heardOf() == boards })
}

// BenchmarkCrowd gives the figures in docs/performance.md: the seconds from the last finalAt
// until two servers have queued all announcements for a receiver that hangs, or delivered them to one that does not.
func BenchmarkCrowd(b *testing.B) {
	for _, boards := range []int{5000, 50_000} {
		for name, status := range map[string]int{"queued": hang, "delivered": http.StatusOK} {
			b.Run(fmt.Sprint(name, "/", boards), func(b *testing.B) {
				var seconds []float64
				for b.Loop() {
					r, store := startReceiver(b, answering(status)), testkit.StartRedis(b).Store()
					final := time.Now().Add(importTime(boards))
					importCrowd(b, store, boards, final)
					servers := []*testkit.Process{store.Spawn(b, r.flags...), store.Spawn(b, r.flags...)}
					require.Greater(b, time.Until(final), importTime(boards)/8, "the import left the servers no time to start")
					testkit.AwaitTime(final)
					testkit.Await(b, "all announcements", func() bool {
						return r.heardOf() == boards || store.Client.ZCard(b.Context(), store.Prefix+":{jobs}:announcements:added").Val() == int64(boards)
					})
					seconds = append(seconds, time.Since(final).Seconds()-1)
					for _, server := range servers {
						server.Signal(os.Kill)
					}
				}
				b.ReportMetric(slices.Max(seconds), "s")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
