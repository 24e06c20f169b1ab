package store_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func (s suite) popularItems(t *testing.T) {
	store := s.Store()
	server := store.Serve(t)
	server.Mutate(`configureHistoryList(input: {id: "default", popularDays: 7})`, `updateItems(inputs: {itemId: "lamp", title: "Lamp"})`)
	var views strings.Builder
	for i := range 3 * 210 { // more items than a window ranks
		fmt.Fprintf(&views, `{userId: "%d", itemId: "invented%d"}`, i%3, i/3)
	}
	server.Mutate(`recordViews(inputs: [`+views.String()+`])`, view("ann", "lamp"), view("bob", "lamp"), view("cy", "lamp"), view("ann", "lamp"),
		`mergeHistory(input: {fromUserId: "ann", intoUserId: "dee"})`, view("dee", "lamp"), `eraseUser(userId: "ann")`)
	server.Stop()
	requireData(store.Serve(t).Client, `{ historyList { popular { itemId viewers } viewersOf(itemIds: ["lamp", "invented209", "unseen"]) } }`,
		`{"historyList": {"popular": [{"itemId": "lamp", "viewers": 3}], "viewersOf": [3, 3, 0]}}`)
	dump := store.Dump(t)
	require.Empty(t, dump.Mentioning("{u:ann}"))
	for _, name := range append(dump.Mentioning("{p:default}"), dump.Mentioning(":counted:")...) {
		require.Positive(t, dump[name].TTL, name)
	}
	require.Len(t, dump[dump.Mentioning(":unknown")[0]].Contents, 200)
}
