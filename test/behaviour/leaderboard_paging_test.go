package behaviour_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

func TestPagingEntriesBothWaysAtEverySize(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for _, order := range boardOrders {
			b := newBoard(client, order, testkit.Vars{"order": order, "ties": "DENSE"})
			b.play("m=7 z=7 a=7 é=7 b=0 c=0 d=-0.000001 e=9007199254740991 f=0.5")
			all := b.list("top")
			check := func(page boardPage, from, to int) boardPageInfo {
				require.Equal(t, all[from:to], page.Nodes)
				for i, edge := range page.Edges {
					require.Equal(t, page.Nodes[i], edge.Node)
				}
				require.Equal(t, boardPageInfo{
					HasPreviousPage: from > 0, HasNextPage: to < len(all), StartCursor: page.Edges[0].Cursor, EndCursor: page.Edges[to-from-1].Cursor,
				}, page.PageInfo)
				return page.PageInfo
			}
			for size := 1; size <= len(all)+1; size++ {
				after, before := "", ""
				for done := 0; done < len(all); done += size {
					next := min(done+size, len(all))
					check(b.page("first: %d, offset: %d", size, done), done, next)
					after = fmt.Sprintf("after: %q", check(b.page("first: %d %s", size, after), done, next).EndCursor)
					before = fmt.Sprintf("before: %q", check(b.page("last: %d %s", size, before), len(all)-next, len(all)-done).StartCursor)
				}
			}
		}
	})
}

func TestEntryPagesAtTheEdges(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		b := newBoard(client, "b")
		require.Equal(t, boardPageInfo{}, b.page("last: 5").PageInfo)
		b.fill(60)
		edges := b.page("first: 60").Edges
		row := func(position int) string { return edges[position-1].Cursor }
		for _, c := range []struct {
			page           boardPage
			want           string
			previous, next bool
		}{
			{b.page("after: %q, before: %q", row(2), row(5)), "p3 p4", true, true},
			{b.page("last: 1, after: %q, before: %q", row(2), row(5)), "p4", true, true},
			{b.page("first: 2, before: %q", row(5)), "p1 p2", false, true},
			{b.page("last: 9, after: %q", row(58)), "p59 p60", true, false},
			{b.page("after: %q, before: %q", row(5), row(2)), "", true, true},
			{b.page("after: %q", row(60)), "", true, false},
			{b.page("before: %q", row(1)), "", false, true},
			{b.page("first: 0"), "", false, true},
			{b.page("last: 0"), "", true, false},
			{b.page("offset: 2147483647"), "", true, false},
		} {
			require.Equal(t, c.want, c.page.Nodes.users())
			require.Equal(t, []bool{c.previous, c.next}, []bool{c.page.PageInfo.HasPreviousPage, c.page.PageInfo.HasNextPage}, c.want)
		}
		require.Equal(t, b.page("offset: 9").Nodes, b.page("before: %q", row(60)).Nodes)
	})
}

func TestAnEntryCursorKeepsItsPlace(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		for _, scores := range []string{"a=4 b=3 c=2 d=1", "a=1 b=1 c=1 d=1"} {
			for name, meanwhile := range map[string]func(testBoard){
				"x takes first place": func(b testBoard) { b.score("x", 9) },
				"b moves up":          func(b testBoard) { b.score("b", 9) },
				"a and b are removed": func(b testBoard) { b.remove("a"); b.remove("b") },
				"a new name":          func(b testBoard) { b.update(testkit.Vars{"name": "new"}) },
			} {
				b := newBoard(client, name+scores)
				b.play(scores)
				cursor := b.page("first: 2").PageInfo.EndCursor
				meanwhile(b)
				require.Equal(t, "c d", b.page("after: %q", cursor).Nodes.users(), name)
			}
		}
	})
}

func TestForeignEntryCursorsAreRefused(t *testing.T) {
	eachBoardStore(t, func(t *testing.T, client testkit.Client) {
		settings := testkit.Vars{"periods": []string{"DAILY", "WEEKLY"}}
		cursorOf := func(b testBoard, at string) string {
			b.score("a", 1, testkit.Vars{"at": at})
			return b.in("at: %q", at).page("first: 1").PageInfo.EndCursor
		}
		const monday, tuesday = "2024-01-01T00:00:00Z", "2024-01-02T00:00:00Z"
		b := newBoard(client, "b", settings).in("at: %q", monday)
		ofItsNamesake := cursorOf(b, monday)
		b.delete()
		own := cursorOf(newBoard(client, "b", settings), monday)
		for _, cursor := range []string{
			ofItsNamesake, cursorOf(b, tuesday), cursorOf(newBoard(client, "other", settings), monday),
			b.in("period: WEEKLY, at: %q", monday).page("first: 1").PageInfo.EndCursor,
			testkit.Get[string](t, client.Must(`{ leaderboards { pageInfo { endCursor } } }`, nil), "leaderboards.pageInfo.endCursor"),
			"", "1", own[:12], own + "=", strings.Repeat(own, 20),
		} {
			for _, field := range []string{"after", "before"} {
				b.refusesToRead(field, fmt.Sprintf("entries(%s: %q) { nodes { rank } }", field, cursor))
			}
		}
		client.Fails("BAD_USER_INPUT", "after", fmt.Sprintf(`{ leaderboards(after: %q) { nodes { id } } }`, own), nil)
	})
}
