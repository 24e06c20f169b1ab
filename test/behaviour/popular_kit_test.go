package behaviour_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/topmost/topmost/internal/testkit"
)

// counts calls the API about the viewers in the default list.
type counts struct{ testkit.Client }

// setDays takes a number, or nil.
func (c counts) setDays(days any) {
	c.Must(configureListMutation, testkit.Vars{"in": testkit.Vars{"id": "default", "popularDays": days}})
}

func (c counts) user(id string) userHistory { return userHistory{c.Client, id, "default"} }

// stock gives each item its id as a title.
func (c counts) stock(items ...string) {
	inputs := make([]testkit.Vars, len(items))
	for i, item := range items {
		inputs[i] = testkit.Vars{"itemId": item, "title": item}
	}
	c.Must(`mutation($in: [UpdateItemInput!]!) { updateItems(inputs: $in) { __typename } }`, testkit.Vars{"in": inputs})
}

// visit has the users u1, u2 and so on view each of the items.
func (c counts) visit(users int, items ...string) {
	var inputs []testkit.Vars
	for i := range users {
		for _, item := range items {
			inputs = append(inputs, testkit.Vars{"userId": fmt.Sprint("u", i+1), "itemId": item})
		}
	}
	for batch := range slices.Chunk(inputs, 1000) {
		c.Must(recordViewsMutation, testkit.Vars{"in": batch})
	}
}

// popular reads the best rows as "x 5, y 3".
func (c counts) popular(first int) string {
	reply := c.Must(`query($first: Int) { historyList { popular(first: $first) { itemId viewers item { title } } } }`, testkit.Vars{"first": first})
	var rows []string
	for _, row := range testkit.Get[[]struct {
		ItemID  string
		Viewers int
	}](c.T, reply, "historyList.popular") {
		rows = append(rows, fmt.Sprint(row.ItemID, " ", row.Viewers))
	}
	return strings.Join(rows, ", ")
}

func (c counts) viewersOf(items ...string) []int {
	reply := c.Must(`query($items: [ID!]!) { historyList { viewersOf(itemIds: $items) } }`, testkit.Vars{"items": append([]string{}, items...)})
	return testkit.Get[[]int](c.T, reply, "historyList.viewersOf")
}

// countingServer has guests, and counts the viewers of seven days.
type countingServer struct {
	counts
	t      *testing.T
	store  *testkit.Store
	server *testkit.Server
}

func eachCountingServer(t *testing.T, test func(*testing.T, *countingServer)) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		s := &countingServer{t: t, store: store}
		s.start()
		s.setDays(7)
		test(t, s)
	})
}

func (s *countingServer) start(flags ...string) {
	s.server = serveGuests(s.t, s.store, flags...)
	s.Client = s.server.Client
}

// restart is how a test knows that every view so far is in the counts, since a server writes them as it stops.
func (s *countingServer) restart() {
	s.server.Stop()
	s.start()
}

func itemSeries(prefix string, n int) []string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf("%s%04d", prefix, i)
	}
	return items
}
