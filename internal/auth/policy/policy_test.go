package policy_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/topmost/topmost/internal/auth/policy"
)

func check(t *testing.T, change func(schema string) string) error {
	served, err := os.ReadFile("../../../schema.graphqls")
	require.NoError(t, err)
	schema, err := gqlparser.LoadSchema(&ast.Source{Input: change(string(served))})
	require.NoError(t, err)
	return policy.Check(schema)
}

func TestARootOrListFieldNeedsARule(t *testing.T) {
	for addition, missing := range map[string]string{
		``:                                      "",
		`extend type Entry { percentile: Int }`: "",
		`extend input RecordViewInput { a: [ID] }`:        "",
		`extend type Query { secret: Int }`:               "Query.secret",
		`extend type Mutation { reset: Int }`:             "Mutation.reset",
		`extend type Subscription { ticks: Int }`:         "Subscription.ticks",
		`extend type Standings { bottom: [Entry!]! }`:     "Standings.bottom",
		`extend type User { entries: EntryConnection! }`:  "User.entries",
		`type Squad { id: ID, entries(first: Int): [ID]}`: "Squad.entries",
	} {
		err := check(t, func(schema string) string { return schema + addition })
		if missing == "" {
			require.NoError(t, err, addition)
		} else {
			require.EqualError(t, err, missing+" has no rule in the table of rights and prices")
		}
	}
}

func TestARuleNeedsItsField(t *testing.T) {
	err := check(t, func(schema string) string {
		return strings.Replace(schema, "paused: Boolean!\n  \"", "stopped: Boolean!\n  \"", 1)
	})
	require.EqualError(t, err, "History.paused has a rule, but is not in the schema")
}
