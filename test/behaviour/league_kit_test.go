package behaviour_test

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/topmost/topmost/internal/testkit"
)

const cohortFields = `{ tier promotedCount demotedCount entries ` + boardRowFields + ` }`

var metals = []string{"bronze", "silver", "gold"}

// withLeague returns the settings of a weekly league.
func withLeague(size, promote, demote int, tiers ...string) testkit.Vars {
	return testkit.Vars{"periods": []string{"WEEKLY"}, "league": testkit.Vars{"tiers": tiers, "size": size, "promote": promote, "demote": demote}}
}

// weekStart counts weeks from Monday 1 January 2024. Tests play in the past, where no week ends under them.
func weekStart(week int) time.Time { return time.Date(2024, 1, 1+7*week, 0, 0, 0, 0, time.UTC) }

// inWeek dates a score.
func inWeek(week int) testkit.Vars { return testkit.Vars{"at": weekStart(week)} }

func (b testBoard) week(week int) testBoard {
	return b.in("period: WEEKLY, at: %q", weekStart(week).Format(time.RFC3339))
}

type testCohort struct {
	Tier                        string
	PromotedCount, DemotedCount int
	Entries                     boardRows
}

// String writes the tier, how many go up and down, and the users: "silver +1 -0: a b".
func (c *testCohort) String() string {
	if c == nil {
		return "null"
	}
	return strings.TrimSpace(fmt.Sprintf("%s +%d -%d: %s", c.Tier, c.PromotedCount, c.DemotedCount, c.Entries.users()))
}

func (b testBoard) cohort(user string) *testCohort {
	return testkit.Get[*testCohort](b.T, b.read(fmt.Sprintf("cohort(userId: %q) %s", user, cohortFields)), "cohort")
}

func (b testBoard) cohorts(first, offset int) []testCohort {
	return testkit.Get[[]testCohort](b.T, b.read(fmt.Sprintf("cohorts(first: %d, offset: %d) %s", first, offset, cohortFields)), "cohorts")
}

// seats checks all cohorts of the standings.
func (b testBoard) seats(want ...string) {
	var got []string
	for _, cohort := range b.cohorts(20, 0) {
		got = append(got, cohort.String())
	}
	require.Equal(b.T, want, got, "standings(%s)", b.stretch)
}

// tiers returns the tiers that users, written as "a b", would play in today.
func (b testBoard) tiers(users string) string {
	var fields strings.Builder
	names := strings.Fields(users)
	for i, user := range names {
		fmt.Fprintf(&fields, "u%d: tier(userId: %q) ", i, user)
	}
	reply := b.Must(`query($id: ID!) { leaderboard(id: $id) { `+fields.String()+`} }`, testkit.Vars{"id": b.id})
	tiers := make([]string, len(names))
	for i := range tiers {
		tiers[i] = testkit.Get[string](b.T, reply, fmt.Sprint("leaderboard.u", i))
	}
	return strings.Join(tiers, " ")
}

const moveFields = `{ tier nextTier user { id } }`

type moveRow struct {
	Tier, NextTier *string
	User           struct{ ID string }
}

// String writes the user, their tier and their next: "a bronze>silver".
func (r moveRow) String() string {
	return fmt.Sprintf("%s %s>%s", r.User.ID, *cmp.Or(r.Tier, new("null")), *cmp.Or(r.NextTier, new("null")))
}

type moveRows []moveRow

func (rows moveRows) String() string {
	texts := make([]string, len(rows))
	for i, row := range rows {
		texts[i] = row.String()
	}
	return strings.Join(texts, ", ")
}

// movesIn returns the tiers of a list's rows.
func (b testBoard) movesIn(list string) string {
	return testkit.Get[moveRows](b.T, b.read("it: "+list+moveFields), "it").String()
}

// moves checks the tiers of the best rows.
func (b testBoard) moves(want string) {
	require.Equal(b.T, want, b.movesIn("top"), "%s, standings(%s)", b.id, b.stretch)
}
