package behaviour_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	recordViewMutation    = `mutation($in: RecordViewInput!) { recordView(input: $in) { view { itemId viewedAt metadata } } }`
	recordViewsMutation   = `mutation($in: [RecordViewInput!]!) { recordViews(inputs: $in) { view { itemId } } }`
	removeViewsMutation   = `mutation($in: RemoveViewsInput!) { removeViews(input: $in) { removedCount } }`
	clearHistoryMutation  = `mutation($in: ClearHistoryInput!) { clearHistory(input: $in) { removedCount } }`
	pauseHistoryMutation  = `mutation($in: SetHistoryPausedInput!) { setHistoryPaused(input: $in) { histories { paused list { id } } } }`
	mergeHistoryMutation  = `mutation($in: MergeHistoryInput!) { mergeHistory(input: $in) { histories { totalCount list { id } } } }`
	configureListMutation = `mutation($in: ConfigureHistoryListInput!) { configureHistoryList(input: $in) { list { id capacity retentionSeconds } } }`

	viewsQuery = `query($user: ID, $list: ID, $first: Int, $after: String, $offset: Int) {
		history(userId: $user, listId: $list) {
			views(first: $first, after: $after, offset: $offset) {
				nodes { itemId viewedAt metadata }
				pageInfo { hasNextPage hasPreviousPage endCursor }
			}
		}
	}`
	viewsOfQuery = `query($user: ID, $list: ID, $items: [ID!]!) {
		history(userId: $user, listId: $list) { viewsOf(itemIds: $items) { itemId viewedAt metadata } }
	}`
)

// viewRow is a View as tests select it. A zero ViewedAt is recorded as now.
type viewRow struct {
	ItemID   string
	ViewedAt time.Time
	Metadata *string
}

type viewPage struct {
	Nodes    []viewRow
	PageInfo struct {
		HasNextPage, HasPreviousPage bool
		EndCursor                    *string
	}
}

// viewTime is some minutes past 10:00 on a day long gone.
func viewTime(minutes int) time.Time { return time.Date(2025, 3, 1, 10, minutes, 0, 0, time.UTC) }

func viewAt(item string, minutes int) viewRow {
	return viewRow{ItemID: item, ViewedAt: viewTime(minutes)}
}

func (v viewRow) noting(metadata string) viewRow {
	v.Metadata = &metadata
	return v
}

// viewSeries returns n views, oldest first, with perMinute of them at each time.
// Their ids sort in neither that order nor its reverse.
func viewSeries(n, perMinute int) []viewRow {
	views := make([]viewRow, n)
	for i := range views {
		views[i] = viewAt(fmt.Sprintf("v%d-%d", i*7%10, i), i/perMinute)
	}
	return views
}

func newestViewsFirst(views []viewRow) []viewRow {
	views = slices.Clone(views)
	slices.Reverse(views)
	return views
}

func itemsOfViews(views []viewRow) []string {
	items := make([]string, len(views))
	for i, view := range views {
		items[i] = view.ItemID
	}
	return items
}

// userHistory calls the API about one user's views in one list.
type userHistory struct {
	testkit.Client
	user, list string
}

// eachHistory runs a test on ann's default list, on each store.
func eachHistory(t *testing.T, test func(*testing.T, userHistory)) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) { test(t, annsHistory(store.Serve(t))) })
}

func annsHistory(server *testkit.Server) userHistory {
	return userHistory{server.Client, "ann", "default"}
}

func (h userHistory) of(user string) userHistory { return userHistory{h.Client, user, h.list} }
func (h userHistory) in(list string) userHistory { return userHistory{h.Client, h.user, list} }

func (h userHistory) input(view viewRow) testkit.Vars {
	input := testkit.Vars{"userId": h.user, "listId": h.list, "itemId": view.ItemID, "metadata": view.Metadata}
	if !view.ViewedAt.IsZero() {
		input["viewedAt"] = view.ViewedAt
	}
	return input
}

func (h userHistory) record(view viewRow) *viewRow {
	return testkit.Get[*viewRow](h.T, h.Must(recordViewMutation, testkit.Vars{"in": h.input(view)}), "recordView.view")
}

func (h userHistory) sync(views ...viewRow) {
	for batch := range slices.Chunk(views, 1000) {
		inputs := make([]testkit.Vars, len(batch))
		for i, view := range batch {
			inputs[i] = h.input(view)
		}
		h.Must(recordViewsMutation, testkit.Vars{"in": inputs})
	}
}

func (h userHistory) view(items ...string) {
	views := make([]viewRow, len(items))
	for i, item := range items {
		views[i].ItemID = item
	}
	h.sync(views...)
}

func (h userHistory) remove(items ...string) int {
	input := testkit.Vars{"userId": h.user, "listId": h.list, "itemIds": append([]string{}, items...)}
	return testkit.Get[int](h.T, h.Must(removeViewsMutation, testkit.Vars{"in": input}), "removeViews.removedCount")
}

// clear takes times, or nil for no bound.
func (h userHistory) clear(since, until any) int {
	input := testkit.Vars{"userId": h.user, "listId": h.list, "since": since, "until": until}
	return testkit.Get[int](h.T, h.Must(clearHistoryMutation, testkit.Vars{"in": input}), "clearHistory.removedCount")
}

func (h userHistory) pause(paused bool) testkit.Response {
	return h.Must(pauseHistoryMutation, testkit.Vars{"in": testkit.Vars{"userId": h.user, "paused": paused}})
}

func (h userHistory) mergeFrom(guest userHistory) testkit.Response {
	return h.Must(mergeHistoryMutation, testkit.Vars{"in": testkit.Vars{"fromUserId": guest.user, "intoUserId": h.user}})
}

// configure takes a number of seconds, or nil to keep views for ever.
func (h userHistory) configure(capacity int, retention any) userHistory {
	h.Must(configureListMutation, testkit.Vars{"in": testkit.Vars{"id": h.list, "capacity": capacity, "retentionSeconds": retention}})
	return h
}

func (h userHistory) page(arguments testkit.Vars) viewPage {
	arguments["user"], arguments["list"] = h.user, h.list
	return testkit.Get[viewPage](h.T, h.Must(viewsQuery, arguments), "history.views")
}

// walk reads the whole history by cursors.
func (h userHistory) walk(size int) []viewRow {
	views := []viewRow{}
	for after := (*string)(nil); ; {
		page := h.page(testkit.Vars{"first": size, "after": after})
		require.Equal(h.T, after != nil, page.PageInfo.HasPreviousPage)
		views = append(views, page.Nodes...)
		if !page.PageInfo.HasNextPage {
			return views
		}
		require.Len(h.T, page.Nodes, size)
		after = page.PageInfo.EndCursor
	}
}

func (h userHistory) field(name string) testkit.Response {
	query := `query($user: ID, $list: ID) { history(userId: $user, listId: $list) { ` + name + ` } }`
	return h.Must(query, testkit.Vars{"user": h.user, "list": h.list})
}

func (h userHistory) count() int {
	return testkit.Get[int](h.T, h.field("totalCount"), "history.totalCount")
}

func (h userHistory) viewsOf(items ...string) []*viewRow {
	variables := testkit.Vars{"user": h.user, "list": h.list, "items": append([]string{}, items...)}
	return testkit.Get[[]*viewRow](h.T, h.Must(viewsOfQuery, variables), "history.viewsOf")
}

// holds requires exactly these items, newest first.
func (h userHistory) holds(items ...string) {
	require.Equal(h.T, append([]string{}, items...), itemsOfViews(h.walk(1000)))
	require.Equal(h.T, len(items), h.count())
}

// holdsViews requires exactly these views, newest first.
func (h userHistory) holdsViews(views ...viewRow) {
	require.Equal(h.T, append([]viewRow{}, views...), h.walk(1000))
	require.Equal(h.T, len(views), h.count())
}

func (h userHistory) now() time.Time {
	return testkit.Get[time.Time](h.T, h.Must(`{ now }`, nil), "now")
}

// awaitReply polls until a query's reply has the JSON want at path.
func awaitReply(client testkit.Client, query, path, want string) {
	for deadline := time.Now().Add(testkit.Patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if client.Post(query, nil).Shows(path, want) {
			return
		}
	}
	require.Equal(client.T, want, client.Must(query, nil).At(path), query)
}
