package trips_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func (l *lab) histories(t *testing.T) {
	server := l.store().Serve(t, "--guest-secret", testkit.GuestSecret)
	server.Must(`mutation { configureHistoryList(input: {id: "hiding"}) { __typename } updateItems(inputs: {listId: "hiding", itemId: "i39", hidden: true}) { hidden } }`, nil)
	for _, item := range numbered("i", 40) {
		server.Must(`mutation($item: ID!) { recordViews(inputs: [{userId: "ann", itemId: $item}, {userId: "ann", listId: "hiding", itemId: $item}]) { __typename } }`,
			testkit.Vars{"item": item})
	}
	ann, guest := server.As(t, "ann"), server.NewGuest().Client
	for _, c := range []struct {
		name              string
		trips             int
		caller            testkit.Client
		query, path, want string
	}{
		{"a filtered page", 1, ann, `{ history { views(first: 1, except: "i39") { nodes { itemId } } } }`, "history.views.nodes.0.itemId", `"i38"`},
		{"a first page past a hidden item", 2, ann, `{ history(listId: "hiding") { views { nodes { itemId } } } }`, "history.views.nodes.0.itemId", `"i38"`},
		{"a count with hidden items", 2, ann, `{ history(listId: "hiding") { totalCount } }`, "history.totalCount", "39"},
		{"a later page with hidden items", 3, ann, `{ history(listId: "hiding") { views(offset: 1) { nodes { itemId } } } }`, "history.views.nodes.0.itemId", `"i37"`},
		{"a guest's view", 3, guest, `mutation { recordView(input: {itemId: "a"}) { view { itemId } } }`, "recordView.view.itemId", `"a"`},
		{"a guest's page", 2, guest, `{ history { views { nodes { itemId } } } }`, "history.views.nodes.0.itemId", `"a"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			request := func() { require.Equal(t, c.want, c.caller.Must(c.query, nil).At(c.path)) }
			l.requireTrips(t, c.trips, func(int) func() {
				request()
				return request
			})
		})
	}
}
