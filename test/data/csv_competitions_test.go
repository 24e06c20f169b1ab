package data_test

import (
	"testing"

	"github.com/topmost/topmost/internal/testkit"
)

func TestCSVImportNeedsEachTiebreaker(t *testing.T) {
	testkit.EachStore(t, func(t *testing.T, store *testkit.Store) {
		create(t, store, `tiebreakers: [{name: "Penalty", order: LOWEST_FIRST}]`)
		refused(t, store, `"Penalty"`, "user,score\na,1", "csv", "import", "b", "-")
	})
}
