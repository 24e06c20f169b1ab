package data_test

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/cli"
	"github.com/topmost/topmost/internal/testkit"
)

// interrupter calls a function during each write, which holds the export up part-way.
type interrupter struct {
	io.Writer
	during func(write int)
	writes int
}

func (w *interrupter) Write(p []byte) (int, error) {
	w.writes++
	w.during(w.writes)
	return w.Writer.Write(p)
}

// exportDuring exports to standard output, and calls during with the number of each write, from 1.
func exportDuring(t *testing.T, store *testkit.Store, during func(write int)) (code int, stdout, stderr string) {
	var out, errs testkit.Buffer
	streams := cli.Streams{Out: &interrupter{Writer: &out, during: during}, Err: &errs}
	code = cli.Run(t.Context(), slices.Concat([]string{"export", "-"}, store.Flags), streams)
	return code, out.String(), errs.String()
}

func atFirst(do func()) func(int) {
	return func(write int) {
		if write == 1 {
			do()
		}
	}
}

func countDistinct(pattern, text string) int {
	found := regexp.MustCompile(pattern).FindAllString(text, -1)
	return len(slices.Compact(slices.Sorted(slices.Values(found))))
}

const movingUsers = 3000

func importRanking(t *testing.T, store *testkit.Store, stretch string) {
	records := []string{boardRecord(`,"generation":"AAAAAAAAAAAA"`)}
	for i := range movingUsers {
		records = append(records, entryRecord(stretch, fmt.Sprint("u", i), i, i+1))
	}
	must(t, store, exportOf(records...), "import", "-")
}

func TestAnExportMissesNobodyWhoMovesMeanwhile(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	importRanking(t, store, "ALL_TIME")
	var turned strings.Builder
	for i := range movingUsers {
		fmt.Fprintf(&turned, "u%d,%d\n", i, -1-i)
	}
	code, out, errs := exportDuring(t, store, atFirst(func() {
		must(t, store, "user,score\n"+turned.String(), "csv", "import", "b", "-", "--period", "all_time")
	}))
	require.Zero(t, code, errs)
	require.Regexp(t, `"score":\d`, out, "some were read before the ranking turned over")
	require.Regexp(t, `"score":-`, out, "and some after")
	require.Equal(t, movingUsers, countDistinct(`"userId":"u\d+"`, out))
}

func TestAnExportNamesALeaderboardThatGoesHalfway(t *testing.T) {
	t.Parallel()
	const deletion = `mutation { deleteLeaderboard(id: "b") { deletedId } }`
	for name, change := range map[string]func(*testing.T, *testkit.Store){
		"deleted": func(t *testing.T, store *testkit.Store) { ask(t, store, deletion) },
		"restored empty": func(t *testing.T, store *testkit.Store) {
			ask(t, store, deletion)
			must(t, store, exportOf(boardRecord(`,"generation":"AAAAAAAAAAAA"`)), "import", "-")
		},
		"retention shortened": func(t *testing.T, store *testkit.Store) {
			ask(t, store, `mutation { updateLeaderboard(input: {id: "b", retentionSeconds: 1, deleteExpired: true}) { __typename } }`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			store := testkit.SharedRedis(t)
			importRanking(t, store, "DAILY:2024-01-01")
			code, out, errs := exportDuring(t, store, atFirst(func() { change(t, store) }))
			require.Less(t, countDistinct(`"userId":"u\d+"`, out), movingUsers)
			require.Equal(t, 1, code)
			require.Contains(t, errs, `leaderboard "b" was deleted or expired meanwhile`)
			require.Contains(t, out, `{"end":`)
		})
	}
}

const guests, viewsEach = 200, 20

func importGuests(t *testing.T, store *testkit.Store) {
	records := []string{`{"historyList":{"id":"default","capacity":1000}}`}
	for i := range guests * viewsEach {
		records = append(records, fmt.Sprintf(
			`{"view":{"listId":"default","userId":"0-%d","itemId":"item%d","viewedAt":"2024-01-01T10:00:00Z","arrival":%d}}`, i/viewsEach, i, i%viewsEach))
	}
	must(t, store, exportOf(records...), "import", "-")
}

// Every guest's views move on twice at each of the export's first writes, so also while it follows them.
func TestAnExportMissesNoViewThatIsMergedMeanwhile(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	importGuests(t, store)
	server, hops := store.Serve(t), 0
	hop := func() {
		for i := range guests {
			server.Mutate(fmt.Sprintf(`mergeHistory(input: {fromUserId: "%[2]d-%[1]d", intoUserId: "%[3]d-%[1]d"})`, i, hops, hops+1))
		}
		hops++
	}
	code, out, errs := exportDuring(t, store, func(write int) {
		if write <= 4 {
			hop()
			hop()
		}
	})
	require.Zero(t, code, errs)
	require.Equal(t, guests*viewsEach, countDistinct(`"item\d+"`, out))
	require.NotContains(t, store.Dump(t).Names(), "merges")
	must(t, another(t, store), out, "import", "-")
}

func TestAnExportFailsIfMergesMayHaveGoneUnnoted(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	importGuests(t, store)
	code, _, errs := exportDuring(t, store, atFirst(func() {
		require.EqualValues(t, 1, store.Client.Del(t.Context(), store.Prefix+":merges").Val())
	}))
	require.Equal(t, 1, code)
	require.Contains(t, errs, "views that were merged meanwhile may be missing")
}

func TestAnExportMissesNoPauseThatAClaimMovesMeanwhile(t *testing.T) {
	t.Parallel()
	store := testkit.SharedRedis(t)
	importGuests(t, store)
	server := store.Serve(t, "--guest-secret", testkit.GuestSecret)
	var claims []string
	for i := range 40 {
		guest := server.NewGuest()
		guest.Mutate(`setHistoryPaused(input: {paused: true})`)
		claims = append(claims, fmt.Sprintf(`claimGuest(guestToken: %q, userId: "account%d")`, guest.Credential, i))
	}
	code, out, errs := exportDuring(t, store, atFirst(func() { server.Mutate(claims...) }))
	require.Zero(t, code, errs)
	require.Equal(t, len(claims), countDistinct(`\{"paused":\{"userId":"account\d+"`, out))
}

func TestAnExportThatMayNotWriteFailsIfViewsAreMergedMeanwhile(t *testing.T) {
	t.Parallel()
	node := testkit.StartRedis(t)
	store := node.Store()
	importGuests(t, store)
	server := store.Serve(t)
	merge := func(guest string) {
		server.Mutate(`mergeHistory(input: {fromUserId: "` + guest + `", intoUserId: "ann"})`)
	}
	require.NoError(t, node.Client.Do(t.Context(), "acl", "setuser", "reader", "on", ">secret", "~*", "&*", "+@all", "-@write").Err())
	reader := *store
	reader.Flags = append(slices.Clone(store.Flags), "--redis-url", "redis://reader:secret@"+node.Addr)

	merge("0-0")
	require.Equal(t, guests*viewsEach, countDistinct(`"item\d+"`, must(t, &reader, "", "export", "-")))
	code, out, errs := exportDuring(t, &reader, atFirst(func() { merge("0-1") }))
	require.Equal(t, 1, code)
	require.Contains(t, errs, "views that were merged meanwhile may be missing, as the export may not write to Redis")
	require.NotContains(t, out, `{"end":`)
}

func TestAnExportWorksAfterRedisRestartedEmpty(t *testing.T) {
	t.Parallel()
	for record, write := range map[string]string{
		"entry": `createLeaderboard(input: {id: "b", operator: ADD}) { __typename }
			submitScore(input: {leaderboardId: "b", userId: "ann", score: 1}) { __typename }`,
		"view":    `recordView(input: {userId: "ann", itemId: "x"}) { __typename }`,
		"profile": `updateProfile(input: {userId: "ann", name: "Ann"}) { __typename }`,
		"item":    `updateItems(inputs: [{itemId: "x", title: "X"}]) { __typename }`,
	} {
		store := testkit.SharedRedis(t)
		server := store.Serve(t)
		require.EqualValues(t, 1, store.Client.Del(t.Context(), store.Prefix+":format").Val(), "all that it had")
		server.Must("mutation { "+write+" }", nil)
		require.Contains(t, must(t, store, "", "export", "-"), `{"`+record+`":`)
	}
}

func TestARedisThatTakesNoWritesCanBeExported(t *testing.T) {
	t.Parallel()
	for name, command := range map[string][]any{
		"full":       {"config", "set", "maxmemory", "1"},
		"read-only":  {"acl", "setuser", "default", "-@write"},
		"no replica": {"config", "set", "min-replicas-to-write", "1"},
	} {
		node := testkit.StartRedis(t)
		store := node.Store()
		importGuests(t, store)
		require.NoError(t, node.Client.Do(t.Context(), command...).Err())
		require.Equal(t, guests*viewsEach, countDistinct(`"item\d+"`, must(t, store, "", "export", "-")), name)
	}
}
