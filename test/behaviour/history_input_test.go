package behaviour_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestBadHistoryAndProfileInputChangesNothing(t *testing.T) {
	text := func(n int) string { return `"` + strings.Repeat("x", n) + `"` }
	list := func(element string, n int) string { return "[" + strings.Repeat(element+",", n) + "]" }
	change := func(field, input string) string {
		return `mutation { ` + field + `(input: {` + input + `}) { __typename } }`
	}
	batch := func(field, inputs string) string {
		return `mutation { ` + field + `(inputs: ` + inputs + `) { __typename } }`
	}
	record := func(input string) string { return change("recordView", `userId: "ann", `+input) }
	profile := func(input string) string { return change("updateProfile", `userId: "ann", `+input) }
	item := func(input string) string { return batch("updateItems", `[{itemId: "a", `+input+`}]`) }
	views := func(arguments string) string {
		return `{ history(userId: "ann") { views(` + arguments + `) { nodes { itemId } } } }`
	}

	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		server := store.Serve(t)
		h := annsHistory(server)
		cursors := map[string]string{}
		for name, one := range map[string]userHistory{"own": h, "user": h.of("bob"), "list": h.in("films").configure(5, nil)} {
			one.sync(viewAt("a", 1).noting("note"), viewAt("b", 2))
			cursors[name] = `"` + *one.page(testkit.Vars{"first": 1}).PageInfo.EndCursor + `"`
		}
		setProfileName(h.Client, "ann", "Ann")
		h.Must(item(`title: "Anvil"`), nil)
		server.Stop()
		before := store.Dump(t)
		server = store.Serve(t)

		for field, queries := range map[string][]string{
			"userId": {
				`{ history { totalCount } }`, `{ history(userId: "") { totalCount } }`,
				change("recordView", `itemId: "a"`), change("recordView", `userId: "a\nb", itemId: "a"`),
				change("removeViews", `itemIds: ["a"]`), change("clearHistory", ``), change("setHistoryPaused", `paused: true`),
				change("setHistoryPaused", `userId: `+text(129)+`, paused: true`), change("updateProfile", `name: "x"`),
				`mutation { eraseUser(userId: "") { userId } }`,
			},
			"listId":   {record(`itemId: "c", listId: ""`), item(`listId: ` + text(129))},
			"itemId":   {record(`itemId: ""`), record(`itemId: ` + text(129)), record(`itemId: "\u0085"`), batch("updateItems", `[{itemId: "", title: "x"}]`)},
			"metadata": {record(`itemId: "c", metadata: ` + text(1025)), record(`itemId: "c", metadata: "` + strings.Repeat("é", 513) + `"`)},
			"viewedAt": {record(`itemId: "c", viewedAt: "yesterday"`), record(`itemId: "c", viewedAt: "1969-12-31T23:59:59Z"`), record(`itemId: "c", viewedAt: ""`)},
			"inputs": {
				batch("recordViews", list(`{userId: "ann", itemId: "c"}`, 1001)),
				batch("updateProfiles", list(`{userId: "ann", name: "x"}`, 1001)), batch("updateItems", list(`{itemId: "a", title: "x"}`, 1001)),
			},
			"itemIds": {
				change("removeViews", `userId: "ann", itemIds: ["a", ""]`), change("removeViews", `userId: "ann", itemIds: `+list(`"a"`, 1001)),
				`{ history(userId: "ann") { viewsOf(itemIds: [""]) { itemId } } }`,
				`{ history(userId: "ann") { viewsOf(itemIds: ` + list(`"a"`, 1001) + `) { itemId } } }`,
			},
			"since":      {change("clearHistory", `userId: "ann", since: "2025-03-01"`)},
			"until":      {change("clearHistory", `userId: "ann", since: "2025-03-02T00:00:00Z", until: "2025-03-01T00:00:00Z"`)},
			"fromUserId": {change("mergeHistory", `fromUserId: "", intoUserId: "ann"`)},
			"intoUserId": {change("mergeHistory", `fromUserId: "ann", intoUserId: ""`), change("mergeHistory", `fromUserId: "ann", intoUserId: "ann"`)},
			"id":         {change("configureHistoryList", `id: ""`), `{ user(id: "") { id } }`},
			"capacity": {
				change("configureHistoryList", `id: "films", capacity: 0`), change("configureHistoryList", `id: "new", capacity: 10001`),
			},
			"retentionSeconds": {
				change("configureHistoryList", `id: "films", retentionSeconds: 0`), change("configureHistoryList", `id: "films", retentionSeconds: 2147483648`),
			},
			"first":  {views(`first: -1`), views(`first: 1001`)},
			"offset": {views(`offset: -1`), views(`offset: 0, after: ` + cursors["own"])},
			"after":  {views(`after: ""`), views(`after: "nonsense"`), views(`after: ` + cursors["user"]), views(`after: ` + cursors["list"])},
			"name":   {profile(`avatarUrl: "/ok.png", name: ` + text(513))},
			"avatarUrl": {
				profile(`name: "x", avatarUrl: "javascript:alert(1)"`), profile(`avatarUrl: "data:image/png;base64,AAAA"`), profile(`avatarUrl: ""`),
				profile(`avatarUrl: "//example.com/a.png"`), profile(`avatarUrl: "/\\example.com"`), profile(`avatarUrl: "a.png"`),
				profile(`avatarUrl: "/` + strings.Repeat("x", 2048) + `"`),
			},
			"attributes":       {profile(`attributes: ` + list(`{key: "k", value: "v"}`, 33)), item(`attributes: ` + list(`{key: "k", value: "v"}`, 33))},
			"attributes.key":   {profile(`attributes: [{value: "v", key: ` + text(513) + `}]`)},
			"attributes.value": {item(`attributes: [{key: "k", value: ` + text(513) + `}]`)},
			"title":            {item(`title: ` + text(513))},
			"url":              {item(`title: "x", url: "ftp://example.com/a"`)},
			"imageUrl":         {item(`imageUrl: "https://"`)},
		} {
			for _, query := range queries {
				server.Fails("BAD_USER_INPUT", field, query, nil)
			}
		}
		for _, query := range []string{
			`{ history(userId: "ann", listId: "nowhere") { totalCount } }`, record(`itemId: "c", listId: "Default"`), item(`listId: "nowhere", title: "x"`),
			change("removeViews", `userId: "ann", listId: "nowhere", itemIds: []`), change("clearHistory", `userId: "ann", listId: "nowhere"`),
		} {
			server.Fails("NOT_FOUND", "listId", query, nil)
		}
		server.Stop()
		require.Equal(t, before, store.Dump(t))
	})
}
