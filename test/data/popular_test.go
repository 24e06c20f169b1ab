package data_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const (
	threeViewers = `mutation { recordViews(inputs: [{userId: "ann", itemId: "x"}, {userId: "bob", itemId: "x"}, {userId: "cy", itemId: "x"}]) { __typename } }`
	viewersQuery = `{ historyList { popularDays viewersOf(itemIds: "x") } }`
)

func TestPopularDaysIsAppliedAndBackedUpButItsCountsAreNot(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		const file = `historyLists: [{id: default, popularDays: 7}]`
		require.Equal(t, "Update history list \"default\": popularDays from null to 7.\nMade 1 change.", applied(t, store, file))
		ask(t, store, threeViewers)
		export := must(t, store, "", "export", "-")
		require.NotRegexp(t, `generation|counted`, export)

		require.NotContains(t, applied(t, store, file), "Update")
		must(t, store, export, "import", "-")
		applied(t, store, `historyLists: [{id: default, capacity: 5}]`)
		ask(t, store, threeViewers)
		require.Equal(t, `{"popularDays":7,"viewersOf":[3]}`, ask(t, store, viewersQuery).At("historyList"))

		restored := another(t, store)
		must(t, restored, export, "import", "-")
		require.Equal(t, `{"popularDays":7,"viewersOf":[0]}`, ask(t, restored, viewersQuery).At("historyList"))
		ask(t, restored, threeViewers)
		require.Equal(t, "[3]", ask(t, restored, viewersQuery).At("historyList.viewersOf"))

		refused(t, store, "popularDays: must be from 1 to 31, not 32", `historyLists: [{id: default, popularDays: 32}]`, "apply", "-")
	})
}

func TestAUsersExportSaysHowManyItemsCountThem(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		applied(t, store, `historyLists: [{id: default, popularDays: 7}]`)
		ask(t, store, threeViewers)
		ask(t, store, `mutation { clearHistory(input: {userId: "ann"}) { __typename } }`)
		export := must(t, store, "", "export", "--user", "ann", "-")
		require.Regexp(t, `\{"counted":\{"listId":"default","userId":"ann","items":1,"until":"[\d-]+T00:00:00Z"\}\}`, export)

		restored := another(t, store)
		must(t, restored, export, "import", "-")
		require.Empty(t, restored.Dump(t).Mentioning(":counted:"))
	})
}
