package behaviour_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	filteredQuery = `query($user: ID, $list: ID, $first: Int, $after: String, $offset: Int, $since: DateTime, $until: DateTime, $except: [ID!]) {
		history(userId: $user, listId: $list) {
			views(first: $first, after: $after, offset: $offset, since: $since, until: $until, except: $except) {
				nodes { itemId viewedAt metadata }
				pageInfo { hasNextPage hasPreviousPage endCursor }
			}
		}
	}`
	hideItemsMutation = `mutation($in: [UpdateItemInput!]!) { updateItems(inputs: $in) { hidden } }`
)

func (h userHistory) filtered(arguments ...testkit.Vars) viewPage {
	all := testkit.Vars{"user": h.user, "list": h.list}
	for _, some := range arguments {
		maps.Copy(all, some)
	}
	return testkit.Get[viewPage](h.T, h.Must(filteredQuery, all), "history.views")
}

func (h userHistory) setHidden(hidden bool, items ...string) {
	for batch := range slices.Chunk(items, 1000) {
		inputs := make([]testkit.Vars, len(batch))
		for i, item := range batch {
			inputs[i] = testkit.Vars{"listId": h.list, "itemId": item, "hidden": hidden}
		}
		h.Must(hideItemsMutation, testkit.Vars{"in": inputs})
	}
}

// Forty views are enough for a first page to run out of spare rows.
func TestFilteredPagesMatchAPlainSlice(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		views := viewSeries(45, 4)
		for i := 0; i < len(views); i += 3 {
			views[i] = views[i].noting(views[i].ItemID)
		}
		h.sync(views...)
		items := itemsOfViews(views)
		rapid.Check(t, func(t *rapid.T) {
			h.T = t
			capacity := rapid.SampledFrom([]int{45, 40, 7}).Draw(t, "capacity")
			h.configure(capacity, nil)
			hidden := rapid.Permutation(items).Draw(t, "order")[:rapid.SampledFrom([]int{0, 1, 10, 38, 45}).Draw(t, "hidden")]
			h.setHidden(false, items...)
			h.setHidden(true, hidden...)
			shown := slices.DeleteFunc(newestViewsFirst(views)[:capacity], func(v viewRow) bool { return slices.Contains(hidden, v.ItemID) })
			require.Equal(t, len(shown), h.count())

			except := rapid.SliceOfN(rapid.SampledFrom(append(slices.Clone(items), "never viewed")), 0, 5).Draw(t, "except")
			since := rapid.IntRange(0, 12).Draw(t, "since")
			until := rapid.IntRange(since, 13).Draw(t, "until")
			filter := testkit.Vars{"except": except}
			if rapid.Bool().Draw(t, "has since") {
				filter["since"] = viewTime(since)
			}
			if rapid.Bool().Draw(t, "has until") {
				filter["until"] = viewTime(until)
			}
			want := slices.DeleteFunc(shown, func(v viewRow) bool {
				return slices.Contains(except, v.ItemID) ||
					filter["since"] != nil && v.ViewedAt.Before(viewTime(since)) || filter["until"] != nil && !v.ViewedAt.Before(viewTime(until))
			})
			requirePage := func(from, size int, place testkit.Vars) viewPage {
				page := h.filtered(filter, place, testkit.Vars{"first": size})
				from, to := min(from, len(want)), min(from+size, len(want))
				require.Equal(t, want[from:to], page.Nodes)
				require.Equal(t, [2]bool{from > 0, to < len(want)}, [2]bool{page.PageInfo.HasPreviousPage, page.PageInfo.HasNextPage})
				return page
			}
			offset := rapid.IntRange(0, len(want)+1).Draw(t, "offset")
			requirePage(offset, rapid.IntRange(0, 6).Draw(t, "size at the offset"), testkit.Vars{"offset": offset})
			size, after := rapid.IntRange(2, 20).Draw(t, "size"), (*string)(nil)
			for from := 0; from == 0 || from < len(want); from += size {
				after = requirePage(from, size, testkit.Vars{"after": after}).PageInfo.EndCursor
			}
		})
	})
}

func TestACursorOutsideTheBoundsLeadsToWhatIsInside(t *testing.T) {
	eachHistory(t, func(t *testing.T, h userHistory) {
		h.sync(viewAt("a", 1), viewAt("b", 2), viewAt("c", 3), viewAt("d", 4))
		afterD, afterB := h.filtered(testkit.Vars{"first": 1}).PageInfo.EndCursor, h.filtered(testkit.Vars{"first": 3}).PageInfo.EndCursor
		require.Equal(t, []string{"b", "a"}, itemsOfViews(h.filtered(testkit.Vars{"after": afterD, "until": viewTime(3)}).Nodes))
		require.Empty(t, h.filtered(testkit.Vars{"after": afterB, "since": viewTime(4)}).Nodes)
	})
}

func TestABadFilterIsNamed(t *testing.T) {
	t.Parallel()
	server := testkit.Embedded(t).Serve(t)
	for _, c := range []struct {
		field  string
		filter testkit.Vars
	}{
		{"until", testkit.Vars{"since": viewTime(2), "until": viewTime(1)}},
		{"except", testkit.Vars{"except": []string{"a", ""}}},
		{"except", testkit.Vars{"except": slices.Repeat([]string{"a"}, 1001)}},
	} {
		c.filter["user"] = "ann"
		reply := server.Post(filteredQuery, c.filter)
		require.Len(t, reply.Errors, 1)
		require.Equal(t, "BAD_USER_INPUT", reply.Errors[0].Extensions.Code)
		require.Regexp(t, "^"+c.field, reply.Errors[0].Message)
	}
}
