package data_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// pausing returns a URL of a Redis that calls during before the nth of the requests that hold some text is passed on.
// The URL lets that request wait, however busy the machine is.
func pausing(t *testing.T, top *testkit.Topology, text string, nth int32, during func()) string {
	var seen atomic.Int32
	t.Cleanup(func() { assert.GreaterOrEqual(t, seen.Load(), nth, "the command was never paused") })
	return top.Through(t, func(client, server io.Writer) (requests, replies testkit.WriterFunc) {
		return func(request []byte) (int, error) {
			if bytes.Contains(request, []byte(text)) && seen.Add(1) == nth {
				during()
			}
			return server.Write(request)
		}, client.Write
	}) + "?read_timeout=5m"
}

// exportCSVDuring exports "b", and calls during once some of its entries have been read.
func exportCSVDuring(t *testing.T, top *testkit.Topology, store *testkit.Store, during func(), flags ...string) (code int, stdout, stderr string) {
	url := pausing(t, top, `"standings":`, 3, during)
	return testkit.Run(t, "", append([]string{"csv", "export", "b", "--redis-url", url, "--key-prefix", store.Prefix}, flags...)...)
}

const liveUsers, movers = 2400, 200

// liveRanking gives each user a score that many share. One in ten is outside the segment "in".
func liveRanking() string {
	var file strings.Builder
	file.WriteString("user,score,fouls,segments\n")
	for i := range liveUsers {
		segments := "in|other"
		if i%10 == 0 {
			segments = "inside"
		}
		fmt.Fprintf(&file, "u%d,%d,%d,%s\n", i, 1+i/7, i%2, segments)
	}
	return file.String()
}

// swapEnds sends the last users to the top of a week, and the first to its bottom.
func swapEnds(hasFouls bool) string {
	var inputs strings.Builder
	for i := range movers / 2 {
		for user, amount := range map[int]int{i: 50000, liveUsers - 1 - i: -50000} {
			fmt.Fprintf(&inputs, `{leaderboardId: "b", userId: "u%d", score: %d, at: "2025-03-05T00:00:00Z"`, user, amount)
			if hasFouls {
				inputs.WriteString(", tiebreakers: 0")
			}
			inputs.WriteString("}")
		}
	}
	return "submitScores(inputs: [" + inputs.String() + "])"
}

func TestCSVExportHasEachUserOnceWhateverMovesMeanwhile(t *testing.T) {
	t.Parallel()
	const fouls = `, tiebreakers: {name: "fouls", order: LOWEST_FIRST}`
	top := testkit.StartTopology(t, testkit.Layout{Mode: "single"})
	for _, c := range []struct {
		ties, tiebreakers, segment string
	}{
		{"FIRST_TO_REACH", "", ""}, {"SHARED", "", "in"}, {"DENSE", "", ""},
		{"FIRST_TO_REACH", fouls, "in"}, {"SHARED", fouls, ""}, {"DENSE", fouls, "in"},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			store := top.Store()
			create(t, store, "periods: [ALL_TIME, WEEKLY], ties: "+c.ties+c.tiebreakers)
			flags := []string{"--period", "weekly", "--at", "2025-03-04"}
			must(t, store, liveRanking(), importArgs(flags...)...)
			server := store.Serve(t)
			server.Mutate(`setHidden(input: {leaderboardId: "b", userId: "u1", hidden: true})`)
			want := liveUsers - 1
			if c.segment != "" {
				flags, want = append(flags, "--segment", c.segment), want-liveUsers/10
			}

			code, stdout, stderr := exportCSVDuring(t, top, store, func() { server.Mutate(swapEnds(c.tiebreakers != "")) }, flags...)
			require.Zero(t, code, stderr)
			rows, err := csv.NewReader(strings.NewReader(stdout)).ReadAll()
			require.NoError(t, err)
			require.Equal(t, []int{want, want}, []int{len(rows) - 1, countDistinct(`,u\d+,`, stdout)}, "rows and users")
			require.NotContains(t, stdout, ",u1,")
			require.Regexp(t, `,,50\d{3},`, stdout, "some were read after they rose")
			require.Regexp(t, `,u\d\d,,\d\d?,`, stdout, "and some before")
			requireRanked(t, rows[1:], c.ties, c.tiebreakers != "")
		})
	}
}

// requireRanked works out each row's rank from the file alone.
func requireRanked(t *testing.T, rows [][]string, ties string, hasFouls bool) {
	compare := func(a, b []string) int {
		scoreA, _ := strconv.Atoi(a[3])
		scoreB, _ := strconv.Atoi(b[3])
		if hasFouls && scoreA == scoreB {
			return cmp.Compare(a[6], b[6])
		}
		return cmp.Compare(scoreB, scoreA)
	}
	require.True(t, slices.IsSortedFunc(rows, compare))
	rank := 0
	for i, row := range rows {
		switch differs := i == 0 || compare(rows[i-1], row) != 0; {
		case ties == "DENSE" && differs:
			rank++
		case ties == "FIRST_TO_REACH" || differs:
			rank = i + 1
		}
		require.Equal(t, strconv.Itoa(rank), row[0], row)
	}
}

func TestCSVExportHasALeaderWhoRoseMeanwhile(t *testing.T) {
	t.Parallel()
	top := testkit.StartTopology(t, testkit.Layout{Mode: "single"})
	store := top.Store()
	importRanking(t, store, "ALL_TIME")
	server := store.Serve(t)
	code, stdout, stderr := exportCSVDuring(t, top, store, func() {
		server.Mutate(`submitScore(input: {leaderboardId: "b", userId: "u0", score: 99999})`)
	})
	require.Zero(t, code, stderr)
	require.Equal(t, 1, strings.Count(stdout, ",u0,"))
	require.Equal(t, movingUsers+1, strings.Count(stdout, "\n"))
}

func TestCSVExportPrintsNothingOfStandingsThatGoHalfway(t *testing.T) {
	t.Parallel()
	top := testkit.StartTopology(t, testkit.Layout{Mode: "single"})
	for name, restored := range map[string]bool{"deleted": false, "restored empty": true} {
		store := top.Store()
		importRanking(t, store, "DAILY:2024-01-01")
		server := store.Serve(t)
		code, stdout, stderr := exportCSVDuring(t, top, store, func() {
			server.Mutate(`deleteLeaderboard(id: "b")`)
			if restored {
				must(t, store, exportOf(boardRecord(`,"generation":"AAAAAAAAAAAA"`)), "import", "-")
			}
		}, "--period", "daily", "--at", "2024-01-01", "--bom")
		require.Equal(t, 1, code, name)
		require.Contains(t, stderr, `leaderboard "b" was deleted or expired meanwhile`, name)
		require.Empty(t, stdout, name)
	}
}

func TestAdoptingMissesNobodyWhoMovesMeanwhile(t *testing.T) {
	t.Parallel()
	top := testkit.StartTopology(t, testkit.Layout{Mode: "single"})
	from, store := source{top.Store(), t}, top.Store()
	fill := func(sign float64) {
		members := map[string]float64{}
		for i := range liveUsers {
			members[fmt.Sprint("u", i)] = sign * float64(i)
		}
		from.add("rank", members)
	}
	fill(1)
	create(t, store, "")
	// The source turns over before each request.
	var requests atomic.Int32
	url := top.Through(t, func(client, server io.Writer) (_, _ testkit.WriterFunc) {
		return func(request []byte) (int, error) {
			fill(float64(1 - requests.Add(1)%2*2))
			return server.Write(request)
		}, client.Write
	})
	require.Contains(t, must(t, store, "", "adopt", "leaderboard", "b", "--from", url, "--key", from.Prefix+":rank"), fmt.Sprintf("Read %d scores", liveUsers))
	require.Equal(t, liveUsers, countDistinct(`,u\d+,`, must(t, store, "", "csv", "export", "b")))
}
