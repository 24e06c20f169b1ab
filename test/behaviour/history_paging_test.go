package behaviour_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestHistoryPagesAtEverySize(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		views := viewSeries(13, 4)
		h.sync(views...)
		want := newestViewsFirst(views)
		for size := range len(want) + 2 {
			if size > 0 {
				require.Equal(t, want, h.walk(size), "size %d", size)
			}
			for offset := range len(want) + 2 {
				page := h.page(testkit.Vars{"first": size, "offset": offset})
				require.Equal(t, want[min(offset, len(want)):min(offset+size, len(want))], page.Nodes)
				require.Equal(t, offset > 0, page.PageInfo.HasPreviousPage)
				require.Equal(t, offset+size < len(want), page.PageInfo.HasNextPage)
				require.Equal(t, len(page.Nodes) > 0, page.PageInfo.EndCursor != nil)
			}
		}
		require.Empty(t, h.page(testkit.Vars{"first": 1000, "offset": 1<<31 - 1}).Nodes)
	})
}

// The store reads such a page another way.
func TestAFirstPageIsTheSameWithoutMetadata(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		check := func(visible int) {
			for size := range 8 {
				const rest = `pageInfo { hasNextPage hasPreviousPage endCursor } }`
				reply := h.field(fmt.Sprintf(`views(first: %d) { nodes { itemId viewedAt } %s`, size, rest))
				page := testkit.Get[viewPage](t, reply, "history.views")
				require.Len(t, page.Nodes, min(size, visible))
				require.Equal(t, h.page(testkit.Vars{"first": size}), page)
			}
		}
		check(0)
		h.sync(viewSeries(5, 2)...)
		h.view("fresh")
		check(6)
		// Until the next write, more views are stored than these settings show.
		for _, capacity := range []int{6, 5, 1} {
			h.configure(capacity, nil)
			check(capacity)
		}
		h.configure(6, 3600)
		check(1)

		h.configure(6, nil).record(viewRow{ItemID: "noted"}.noting("page 3"))
		require.Equal(t, `"page 3"`, h.field(`views { nodes { note: metadata } }`).At("history.views.nodes.0.note"))
		require.Equal(t, `"page 3"`, h.field(`views { edges { node { ... on View { metadata } } } }`).At("history.views.edges.0.node.metadata"))
	})
}

func TestEachViewEdgeHasItsOwnCursor(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		const selection = `views { edges { cursor node { itemId viewedAt } } nodes { itemId } pageInfo { startCursor endCursor } }`
		require.JSONEq(t, `{"edges": [], "nodes": [], "pageInfo": {"startCursor": null, "endCursor": null}}`, h.field(selection).At("history.views"))

		views := viewSeries(5, 2)
		h.sync(views...)
		reply, want := h.field(selection), newestViewsFirst(views)
		for i := range want {
			edge := fmt.Sprint("history.views.edges.", i)
			require.Equal(t, want[i], testkit.Get[viewRow](t, reply, edge+".node"))
			require.Equal(t, want[i+1:], h.page(testkit.Vars{"after": testkit.Get[string](t, reply, edge+".cursor")}).Nodes)
		}
		require.Equal(t, reply.At("history.views.edges.0.cursor"), reply.At("history.views.pageInfo.startCursor"))
		require.Equal(t, reply.At("history.views.edges.4.cursor"), reply.At("history.views.pageInfo.endCursor"))
	})
}

func TestAHistoryCursorKeepsItsPlace(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		for name, change := range map[string]func(userHistory){
			"a new view":             func(h userHistory) { h.view("x") },
			"its item viewed again":  func(h userHistory) { h.view("b") },
			"its item removed":       func(h userHistory) { h.remove("b") },
			"the whole page removed": func(h userHistory) { h.remove("a", "b") },
		} {
			one := h.of(name)
			one.sync(viewAt("d", 1), viewAt("c", 1), viewAt("b", 1), viewAt("a", 1))
			cursor := one.page(testkit.Vars{"first": 2}).PageInfo.EndCursor
			change(one)
			require.Equal(t, []string{"c", "d"}, itemsOfViews(one.page(testkit.Vars{"after": cursor}).Nodes), name)
		}
	})
}
