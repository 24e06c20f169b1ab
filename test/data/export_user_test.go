package data_test

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func exportUser(server testkit.Client, user string) string {
	return testkit.Get[string](server.T, server.Must(`query($id: ID!) { exportUser(userId: $id) }`, testkit.Vars{"id": user}), "exportUser")
}

func erase(server testkit.Client, user string) {
	server.Must(`mutation($id: ID!) { eraseUser(userId: $id) { userId } }`, testkit.Vars{"id": user})
}

// byUser sorts an export's records by the user whom they name, less which key imposed a sanction. Any others are under "".
func byUser(t *testing.T, export string) map[string][]string {
	records := map[string][]string{}
	for _, line := range recordsOf(export) {
		var record map[string]map[string]any
		require.NoError(t, json.Unmarshal([]byte(line), &record))
		for _, fields := range record {
			delete(fields, "by")
			user, _ := fields["userId"].(string)
			text, err := json.Marshal(record)
			require.NoError(t, err)
			records[user] = append(records[user], string(text))
		}
	}
	return records
}

// The whole export stands for what is stored. The keys themselves show that nothing is missing from both.
func TestAUsersExportShowsWhateverAnErasureRemoves(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		fillAll(t, store)
		server := store.Serve(t, "--guest-secret", testkit.GuestSecret)
		guest := server.NewGuest()
		guest.Must(`mutation {
			clearHistory(input: {}) { __typename } recordView(input: {itemId: "a"}) { __typename } setHistoryPaused(input: {paused: true}) { __typename }
		}`, nil)
		server.Stop()

		stored, kinds := byUser(t, must(t, store, "", "export", "-")), map[string]bool{}
		for _, user := range slices.Sorted(maps.Keys(stored))[1:] {
			// An erasure moves others in a league, so each user is compared with the store as it then is.
			want, printed := byUser(t, must(t, store, "", "export", "-"))[user], must(t, store, "", "export", "-", "--user", user)
			server := store.Serve(t)
			export := exportUser(server.Client, user)
			erase(server.Client, user)
			require.Empty(t, recordsOf(exportUser(server.Client, user)))
			server.Stop()

			shown := byUser(t, export)
			require.ElementsMatch(t, want, shown[user], user)
			require.Subset(t, []string{"", user}, slices.Collect(maps.Keys(shown)))
			require.NotContains(t, export, "api-key")
			require.ElementsMatch(t, recordsOf(export), recordsOf(printed))
			must(t, testkit.Embedded(t), export, "import", "-")
			for _, record := range recordsOf(export) {
				kinds[strings.Split(record, `"`)[1]] = true
			}
		}
		require.ElementsMatch(t, strings.Fields("leaderboard entry seat tier ban hiding result final historyList view cleared removed clearedSpan paused profile"),
			slices.Collect(maps.Keys(kinds)), "the stores must hold every kind of record that a user's export can have")

		// These keys name no user, or hold only a digest and expire.
		nobodys := regexp.MustCompile(`^(format|boards|lists|\{i:.*|\{PREFIX:lists\}:hid.*|\{b:[^}]*\}(:\w+:(stretches|receipts?:.*|pace:.*|.*:cohorts))?)$`)
		for name, key := range store.Dump(t) {
			switch {
			case strings.HasSuffix(name, ":tiers"):
				require.Equal(t, []string{""}, slices.Collect(maps.Keys(key.Contents)))
			case strings.HasSuffix(name, ":results"):
				require.Subset(t, []string{"total", "unannounced", "drifting"}, slices.Collect(maps.Keys(key.Contents)))
			case strings.HasSuffix(name, ":drift"):
				for member := range key.Contents {
					require.Regexp(t, `^((61|63)(.{16})+(0{10}..)?)?$`, fmt.Sprintf("%x", member), "a sort key and a position are all that stays")
				}
			default:
				require.Regexp(t, nobodys, name)
			}
		}
	})
}

func TestAUsersExportHasWhatNoReadShows(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		application := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, `{"profiles": [{"id": "ann", "name": "Ann of the application"}]}`)
		}))
		defer application.Close()
		server := store.Serve(t, "--profile-url", application.URL)
		server.Must(`mutation {
			createLeaderboard(input: {id: "not hers", operator: ADD}) { __typename }
			unused: configureHistoryList(input: {id: "unused"}) { __typename }
			recordViews(inputs: [{userId: "ann", itemId: "old", viewedAt: "2024-01-01T00:00:00Z"}, {userId: "ann", itemId: "new"}]) { __typename }
			configureHistoryList(input: {id: "default", capacity: 1, retentionSeconds: 3600}) { __typename }
		}`, nil)
		export := exportUser(server.Client, "ann")
		require.Regexp(t, `^\{"format":"topmost-export","version":3,.*\n\{"historyList":\{"id":"default","capacity":1,.*\n.*"itemId":"old".*\n.*"itemId":"new".*\n\{"end":\{"records":3\}\}\n$`, export)

		server.As(t, "ann").Must(`{ viewer { name } }`, nil)
		export = exportUser(server.Client, "ann")
		require.Contains(t, export, `{"cachedProfile":{"userId":"ann","name":"Ann of the application","at":"`)
		into := testkit.Embedded(t)
		must(t, into, export, "import", "-")
		require.Empty(t, into.Dump(t).Mentioning("application"))
		server.Fails("BAD_USER_INPUT", "userId", `{ exportUser(userId: "") }`, nil)
	})
}

func TestAUsersExportNamesADamagedLeaderboardAndHasTheRest(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	must(t, store, exportOf(boardRecord(""), entryRecord("ALL_TIME", "ann", 1, 1), entryRecord("DAILY:2024-01-01", "ann", 2, 2)), "import", "-")
	require.NoError(t, store.Client.Del(t.Context(), store.Prefix+":"+store.Dump(t).Mentioning("DAILY:2024-01-01:stamps")[0]).Err())

	reply := store.Serve(t).Post(`{ exportUser(userId: "ann") }`, nil)
	require.Len(t, reply.Errors, 1)
	require.Contains(t, reply.Errors[0].Message, `leaderboard "b"`)
	require.Contains(t, testkit.Get[string](t, reply, "exportUser"), `"stretch":"ALL_TIME"`)
	code, stdout, stderr := try(t, store, "", "export", "-", "--user", "ann")
	require.Equal(t, 1, code)
	require.Contains(t, stderr, `leaderboard "b"`)
	require.Contains(t, stdout, `"stretch":"ALL_TIME"`)
}

func TestAUserTooLargeForAReplyIsLeftToTheCommand(t *testing.T) {
	testkit.Heavy(t)
	t.Parallel()
	store := testkit.SharedRedis(t)
	server := store.Serve(t)
	server.Must(`mutation { configureHistoryList(input: {id: "default", capacity: 10000}) { __typename } }`, nil)
	// Each quote takes four bytes in a reply, so the file itself is well below the limit.
	for batch := range 9 {
		inputs := make([]testkit.Vars, 1000)
		for i := range inputs {
			inputs[i] = testkit.Vars{"userId": "ann", "itemId": batch*1000 + i, "metadata": strings.Repeat(`"`, 1024)}
		}
		server.Must(`mutation($in: [RecordViewInput!]!) { recordViews(inputs: $in) { __typename } }`, testkit.Vars{"in": inputs})
		if batch == 6 {
			require.Len(t, recordsOf(exportUser(server.Client, "ann")), 7001)
		}
	}
	reply := server.Post(`{ exportUser(userId: "ann") }`, nil)
	require.Equal(t, "REPLY_TOO_LARGE", reply.Errors[0].Extensions.Code)
	require.Contains(t, reply.Errors[0].Message, "topmost export --user")
	require.Len(t, recordsOf(must(t, store, "", "export", "-", "--user", "ann")), 9001)
}

func TestImportingAUsersExportMakesThemNoWinner(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, from *testkit.Store) {
		must(t, from, version2Of(boardRecord(finalBoard), entryRecord("ALL_TIME", "a", 9, 1), entryRecord("ALL_TIME", "z", 7, 2)), "import", "-")
		must(t, from, version2Of(boardRecord(finalBoard), entryRecord("ALL_TIME", "late", 1, 3)), "import", "-")
		for user, want := range map[string]string{"z": `[{"rank":2,"user":{"id":"z"}}]`, "late": "[]"} {
			into := another(t, from)
			must(t, into, must(t, from, "", "export", "-", "--user", user), "import", "-")
			require.Equal(t, want, ask(t, into, readsResults).At("leaderboard.standings.results"))
			must(t, into, must(t, from, "", "export", "-"), "import", "-")
			require.Equal(t, `[{"rank":1,"user":{"id":"a"}},{"rank":2,"user":{"id":"z"}}]`, ask(t, into, readsResults).At("leaderboard.standings.results"))
		}
	})
}
