package data_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

// crowdRecords returns a leaderboard that has ended, where p1, p2, … stand in that order.
func crowdRecords(players int) []string {
	records := []string{boardRecord(finalBoard)}
	for position := 1; position <= players; position++ {
		records = append(records, entryRecord("ALL_TIME", fmt.Sprint("p", position), players-position, position))
	}
	return records
}

// printedResults returns the rank and user of each row that `csv export --results` prints, and its summary.
func printedResults(t *testing.T, store *testkit.Store) (rows []string, summary string) {
	code, stdout, stderr := try(t, store, "", "csv", "export", "b", "--results")
	require.Zero(t, code, stderr)
	for line := range strings.Lines(stdout) {
		rows = append(rows, strings.Join(strings.Split(line, ",")[:2], " "))
	}
	return rows[1:], stderr
}

func TestAllResultsArePrintedAndSurviveARoundTrip(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		const players = 1100
		must(t, from, version2Of(crowdRecords(players)...), "import", "-")
		ask(t, from, `mutation {
			eraseUser(userId: "p7") { userId }
			a: setHidden(input: {leaderboardId: "b", userId: "p1000", hidden: true}) { hidden }
			b: setHidden(input: {leaderboardId: "b", userId: "p1001", hidden: true}) { hidden }
		}`)
		var want []string
		for position := 1; position <= players; position++ {
			if position != 7 && position != 1000 && position != 1001 {
				want = append(want, fmt.Sprintf("%d p%[1]d", position))
			}
		}
		into := another(t, from)
		must(t, into, must(t, from, "", "export", "-"), "import", "-")
		for _, store := range []*testkit.Store{from, into} {
			rows, summary := printedResults(t, store)
			require.Equal(t, want, rows)
			require.Contains(t, summary, "which had 1100 entries when it became final.\nWithheld 2 results of hidden users, at position 1000, position 1001.")
			require.Contains(t, must(t, store, "", "export", "-", "--user", "p1100"), `"position":1100,"rank":1100}}`)
			require.Contains(t, must(t, store, "", "export", "-", "--user", "p1001"), `"position":1001,"rank":1001}}`)
		}
	})
}

func TestResultsOfEarlierReleasesKeepTheirRowsGapsAndCount(t *testing.T) {
	const read = `{ leaderboard(id: "prize") { standings(at: "2025-03-04T10:00:00Z") {
		finalCount results(offset: 1) { position rank user { id } } d: result(userId: "d") { position } b: result(userId: "b") { position }
	} } }`
	for name, load := range map[string]func(*testing.T, *testkit.Store){
		"export": func(t *testing.T, store *testkit.Store) { must(t, store, "", "import", "testdata/v2/export.jsonl") },
		"layout": func(t *testing.T, store *testkit.Store) { loadLayout(t, store, "testdata/v2/redis.txt") },
	} {
		t.Run(name, func(t *testing.T) {
			testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
				load(t, store)
				require.JSONEq(t, `{"finalCount": 4, "results": [{"position": 4, "rank": 2, "user": {"id": "d"}}], "d": {"position": 4}, "b": null}`,
					ask(t, store, read).At("leaderboard.standings"))
				ask(t, store, `mutation { eraseUser(userId: "d") { userId } }`)
				require.JSONEq(t, `{"finalCount": 4, "results": [], "d": null, "b": null}`, ask(t, store, read).At("leaderboard.standings"))
			})
		})
	}
}

func TestResultsOfEarlierReleasesEndAtPosition1000(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		records := append(crowdRecords(1002), edited(finalRecord, ":2}", ":1002}"))
		for position := 1; position <= 1000; position++ {
			records = append(records, resultRecord(fmt.Sprint("p", position), 1002-position, position))
		}
		must(t, store, version2Of(records...), "import", "-")
		require.JSONEq(t, `{"finalCount": 1002, "results": [{"position": 1000}], "result": null}`,
			ask(t, store, `{ leaderboard(id: "b") { standings { finalCount results(offset: 999) { position } result(userId: "p1001") { position } } } }`).
				At("leaderboard.standings"))
		rows, summary := printedResults(t, store)
		require.Len(t, rows, 1000)
		require.Contains(t, summary, "which had 1002 entries")
	})
}

func TestResultsThatHaveLostAPartAreRefusedAndNotShifted(t *testing.T) {
	for name, spoil := range map[string]func(prefix string) []any{
		"an entry":  func(prefix string) []any { return []any{"zremrangebyrank", prefix + "entries", 0, 0} },
		"the drift": func(prefix string) []any { return []any{"del", prefix + "drift"} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			store := testkit.SharedRedis(t)
			must(t, store, version2Of(crowdRecords(4)...), "import", "-")
			server := store.Serve(t)
			server.Must(readsResults, nil)
			store.Inspect(t, func(client redis.UniversalClient) {
				results := client.Keys(t.Context(), store.Prefix+":*:results").Val()[0]
				require.NoError(t, client.Do(t.Context(), spoil(strings.TrimSuffix(results, "results"))...).Err())
			})
			for _, user := range []string{"p2", "p3"} {
				reply := server.Post(readsResults, nil)
				require.Len(t, reply.Errors, 1)
				require.Contains(t, reply.Errors[0].Message, "damaged")
				server.Mutate(fmt.Sprintf(`eraseUser(userId: %q)`, user))
				require.Empty(t, store.Dump(t).Mentioning(user))
			}
		})
	}
}
